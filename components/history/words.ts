import {
  type AnyRecord,
  type GameRecord,
  isOfTheMind,
  paysPerLevel,
} from '../../engine/history/records';
import { t } from '../../messages';
import { formatDate, formatList } from '../../messages/formats';
import { withShownNames } from '../../messages/names';

export function teamWords(game: AnyRecord): string {
  if (isOfTheMind(game) && game.tracked) return t.history.trackedTeam({ count: game.players });
  return formatList(
    withShownNames<AnyRecord['team'][number]>(game.team).map(({ name, bot }) =>
      bot ? t.history.bot({ name, skill: bot }) : name,
    ),
  );
}

export const resultWords = ({ outcome, level, rules }: GameRecord): string =>
  outcome === 'won' ? t.history.won() : t.history.reached({ level, last: rules.lastLevel });

/** What sets a game apart from the standard one of its mode. */
export function variantWords(game: GameRecord): string[] {
  const { deckSize, firstLevel, lastLevel, lives, stars } = game.rules;

  const presets = {
    standard: '',
    short: t.history.shortGame(),
    family: t.history.familyGame(),
    custom: t.history.customGame({ cards: deckSize, firstLevel, lastLevel, lives, stars }),
  };
  return [
    presets[game.preset],
    paysPerLevel(game) ? t.history.oneLifeALevel() : '',
    game.assisted ? t.common.assisted() : '',
  ].filter(Boolean);
}

export const dayWords = ({ endedAt }: AnyRecord): string =>
  formatDate(endedAt, { dateStyle: 'medium' });

import type { JSX } from 'preact';
import type { Debrief } from '../../engine/games/mind/debrief/debrief';
import { type AnyRecord, type GameRecord, isOfTheGame } from '../../engine/history/records';
import type { TheGameRecord } from '../../engine/history/the-game';
import { t } from '../../messages';
import { withShownNames } from '../../messages/names';
import { GAME_TITLES } from '../games/titles';
import { Finale as MindFinale } from '../mind/finale/Finale';
import { MODE_LABELS } from '../mind/words';
import { Progress, Finale as TheGameFinale } from '../the-game/finale/Finale';
import { VARIANT_NAMES } from '../the-game/lobby/Rules';
import { classes } from '../ui/classes';
import { resultWords, variantWords } from './words';

/** What the history shows of a record, whichever game it is of. */
export interface Entry {
  name: string;
  /** What sets it apart from the standard game. */
  notes: string[];
  result: string;
  progress: JSX.Element;
  /** Null for a game of real cards, or one too old. */
  finale: JSX.Element | null;
}

/** A stair for each level: full once it was completed, and an outline until then. */
function Stairs({ game: { rules, level, outcome } }: { game: GameRecord }): JSX.Element {
  const steps = Array.from({ length: rules.lastLevel }, (_, index) => index + 1);
  return (
    <div class="history-stairs" aria-hidden="true">
      {steps.slice(rules.firstLevel - 1).map((step) => (
        <span
          key={step}
          class={classes((step < level || outcome === 'won') && 'climbed')}
          style={{ height: `${30 + (70 * step) / rules.lastLevel}%` }}
        />
      ))}
    </div>
  );
}

function PastFinale({ game, debrief }: { game: GameRecord; debrief: Debrief }): JSX.Element {
  const players = withShownNames(
    debrief.players.map((player) => ({
      ...player,
      bot: game.team.find(({ name }) => name === player.name)?.bot,
    })),
  );
  return <MindFinale debrief={{ ...debrief, players }} endedAt={game.endedAt} />;
}

function mindEntry(game: GameRecord, debriefs: readonly Debrief[]): Entry {
  const debrief = debriefs.find(({ id }) => id === game.id);
  return {
    name: MODE_LABELS[game.rules.mode](),
    notes: variantWords(game),
    result: resultWords(game),
    progress: <Stairs game={game} />,
    finale: debrief ? <PastFinale game={game} debrief={debrief} /> : null,
  };
}

function theGameEntry({ variant, cardsLeft, board, team, endedAt }: TheGameRecord): Entry {
  return {
    name: GAME_TITLES['the-game'],
    notes: variant === 'standard' ? [] : [VARIANT_NAMES[variant]()],
    result: cardsLeft === 0 ? t.history.won() : t.theGameFinale.result({ count: cardsLeft }),
    progress: <Progress left={cardsLeft} />,
    finale: board ? (
      <TheGameFinale board={board} seats={withShownNames(team)} endedAt={endedAt} />
    ) : null,
  };
}

export const entryOf = (game: AnyRecord, debriefs: readonly Debrief[]): Entry =>
  isOfTheGame(game) ? theGameEntry(game) : mindEntry(game, debriefs);

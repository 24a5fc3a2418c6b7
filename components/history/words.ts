import { type GameRecord, paysPerLevel } from '../../engine/history/records';
import { count, listWords } from '../ui/words';

export function teamWords({ tracked, players, team }: GameRecord): string {
  if (tracked) return `${count(players, 'player')} with real cards`;
  return listWords(team.map(({ name, bot }) => (bot ? `${name} (${bot} bot)` : name)));
}

export const resultWords = ({ outcome, level, rules }: GameRecord): string =>
  outcome === 'won' ? 'Won' : `Level ${level} of ${rules.lastLevel}`;

/** What sets a game apart from the standard one of its mode. */
export function variantWords(game: GameRecord): string[] {
  const { deckSize, firstLevel, lastLevel, lives, stars } = game.rules;
  const figures = [
    count(deckSize, 'card'),
    `levels ${firstLevel} to ${lastLevel}`,
    count(lives, 'life', 'lives'),
    count(stars, 'star'),
  ];
  const presets = {
    standard: '',
    short: 'Short game',
    family: 'Family game',
    custom: `Custom: ${figures.join(', ')}`,
  };
  return [
    presets[game.preset],
    paysPerLevel(game) ? 'One life a level' : '',
    game.assisted ? 'Assisted' : '',
  ].filter(Boolean);
}

export const dayWords = ({ endedAt }: GameRecord): string =>
  new Date(endedAt).toLocaleDateString('en-GB', { dateStyle: 'medium' });

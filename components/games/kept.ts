import type { KeptGameScreens } from '../kept/kept-game';
import { keptMind } from '../mind/kept';
import { keptTheGame } from '../the-game/kept';

const KEPT_GAMES = new Map<string, KeptGameScreens>([
  ['mind', keptMind],
  ['the-game', keptTheGame],
]);

/** Undefined for the tracker, and for a game that only another member's newer Tacit has. */
export const keptGameOf = (kind: string | undefined): KeptGameScreens | undefined =>
  KEPT_GAMES.get(kind ?? '');

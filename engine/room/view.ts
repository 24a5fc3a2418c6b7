import type { Skill } from '../games/mind/bots/skills';
import type { Card, Pile } from '../games/mind/rules/cards';
import type { LevelRecord, Move, SeatId } from '../games/mind/rules/moves';
import type { Options } from '../games/mind/rules/options';
import type { Score } from '../games/mind/rules/score';
import type { TrackerView } from '../games/tracker/view';

export const PHASES = ['lobby', 'focus', 'countdown', 'playing', 'waiting', 'won', 'lost'] as const;
export type Phase = (typeof PHASES)[number];

export interface SeatView {
  id: SeatId;
  name: string;
  /** From 0 to 7: picks the player's colour and shape. */
  colour: number;
  bot: Skill | null;
  /** A latecomer, who joins at the next deal. */
  watching: boolean;
  /** `away` is connected with no screen that holds the hand; `offline` is silent. */
  presence: 'here' | 'away' | 'offline';
  cards: number;
  ready: boolean;
  /** Has a hand up for a star. */
  star: boolean;
  /** Has yet to pick a discard for the star being thrown. */
  choosing: boolean;
  /** Votes to take back the last life lost. */
  forgive: boolean;
  /** One way to the host. Null for the host, bots and the unmeasured. */
  delayMs: number | null;
  relayed: boolean;
}

export const PAUSE_REASONS = [
  'deal', // a level has just been dealt
  'stop',
  'mistake',
  'star',
  'silence', // a seat went quiet or closed its screens
  'resync', // a seat's clock jumped
  'left', // a player left, or their cards changed hands
  'forgiven',
  'takeover',
] as const;

/** Why the table last stopped. It outlasts the level, if the same event ended that. */
export interface Pause {
  reason: (typeof PAUSE_REASONS)[number];
  /** Who stopped, erred, fell silent or took over. */
  seat: SeatId | null;
  /** The cards that went because of it: the mistake and those it skipped, or the discards. */
  moves: Move[];
  /** Whose presses came too late, and went back to their hands for free. */
  returned: SeatId[];
}

export interface GameView extends Score {
  /** Differs from game to game. */
  id: string;
  /** The piles that are face down at this level. */
  faceDown: Pile[];
  /** Every card that has left a hand at this level, in order. */
  moves: Move[];
  /** The level just ended, until the next one starts; every level once the game is over. */
  levels: LevelRecord[];
  /** The cards still held, after a defeat. */
  leftover: { seat: SeatId; cards: Card[] }[];
  assisted: boolean;
  canForgive: boolean;
  /** Nothing has been played at this level, so the host may deal it again with the watchers. */
  canDealIn: boolean;
}

/** Everyone sees one number, and presses when it feels right. */
export interface Warmup {
  card: number;
  /** A time is null until everyone has pressed. */
  presses: { seat: SeatId; afterMs: number | null }[];
  done: boolean;
}

/** All that an overlay, a watcher or a call page ever gets. */
export interface PublicView {
  phase: Phase;
  /** Goes up at every pause. Moves name the run that their player was seeing. */
  run: number;
  /** When the run, warm-up or tracker's countdown starts or started, on the reader's own clock. */
  startAt: number | null;
  /** Play has stopped, but presses in flight or star discards are awaited: too soon for Ready. */
  settling: boolean;
  pause: Pause | null;
  options: Options;
  locked: boolean;
  hostSeat: SeatId;
  seats: SeatView[];
  /** Null in the lobby, and at a tracker's table. */
  game: GameView | null;
  warmup: Warmup | null;
  /** Set when the table tracks physical cards. */
  tracker: TrackerView | null;
}

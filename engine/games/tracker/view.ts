import type { Card, Pile } from '../mind/rules/cards';
import type { Reward } from '../mind/rules/modes';
import type { SeatId } from '../mind/rules/moves';
import type { Options } from '../mind/rules/options';
import type { Score } from '../mind/rules/score';

export const TRACKER_PHASES = ['lobby', 'focus', 'countdown', 'playing', 'won', 'lost'] as const;
export const FIGURES = ['level', 'lastLevel', 'lives', 'stars', 'players'] as const;
export type Figure = (typeof FIGURES)[number];

/** How many typed cards a pile remembers. */
export const PILE_MEMORY = 6;

/** The changes that carry no figure, and that Undo can take back. */
export const EVENTS = [
  'start',
  'completeLevel',
  'loseLife',
  'useStar',
  'forgive',
  'dismissLower', // the lower card was a typing slip
  'replaceTop', // the card on top was the slip, and the lower one takes its place
  'playOnBlind',
  'playAgain',
  'newGame',
] as const;

export type Change =
  | { type: (typeof EVENTS)[number] }
  | { type: 'card'; card: Card }
  | { type: 'correct'; figure: Figure; value: number };

export type TrackerAction =
  | Change
  | { type: 'undo' }
  | { type: 'countIn' }
  | { type: 'stop' }
  | { type: 'setPlayers'; players: number }
  | { type: 'setOptions'; options: Options };

/** What is known of the real cards, beside the score. */
export interface Notes {
  /** Differs from game to game, and lasts through Undo, a restore and a takeover. */
  gameId: string;
  players: number;
  /** The last cards typed on each pile, from the bottom up. */
  piles: Record<Pile, Card[]>;
  /** A typed card that belonged under the top one: a mistake, unless it was mistyped. */
  lower: Card | null;
  /** The cards skipped by a mistake that has been paid for. */
  aside: Card[];
  /** What the level just completed earned. */
  reward: Reward | null;
  canForgive: boolean;
  assisted: boolean;
}

/** An action, and every seat that recorded it. It counted once. */
export interface Recorded {
  action: TrackerAction;
  seats: SeatId[];
}

export interface TrackerView {
  /** Goes up with every change. */
  revision: number;
  phase: (typeof TRACKER_PHASES)[number];
  /** The setup for the next game. */
  players: number;
  options: Options;
  /** Both are null until the game starts. */
  score: Score | null;
  notes: Notes | null;
  /** On the host's clock: screens use the table's own `startAt`. */
  startAt: number | null;
  countdownSeconds: number;
  pulseMs: number | null;
  last: Recorded | null;
  /** What Undo would take back. */
  undoes: Change | null;
}

import type { Score } from '../rules/score';

export interface TrackerView {
  /** Goes up with every change. */
  revision: number;
  phase: 'lobby' | 'focus' | 'countdown' | 'playing' | 'won' | 'lost';
  /** Null until the game starts. */
  score: Score | null;
}

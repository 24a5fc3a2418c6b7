import { type Card, pileOf } from '../games/mind/rules/cards';
import type { Reward } from '../games/mind/rules/modes';
import type { Rules } from '../games/mind/rules/options';
import { pileSize, rankOf } from '../games/mind/rules/ranks';
import type { Score } from '../games/mind/rules/score';

export const CUE_NAMES = [
  'card',
  'faceDown',
  'closeCall',
  'tightRun',
  'mistake',
  'pause',
  'starAsked',
  'star',
  'level',
  'reward',
  'deal',
  'won',
  'lost',
  'count',
  'start',
  'backwards',
  'mark',
  'ownTurn',
] as const;
export type CueName = (typeof CUE_NAMES)[number];

export interface Cue {
  name: CueName;
  afterMs: number;
  /** How high a face-up card sounds, from 0 to 1. */
  height?: number;
}

/** The space left for one cue to be heard before the next. */
export const BREATH_MS = 550;

/** A rising pile climbs in pitch, and a falling pile descends. */
export function cardCue(card: Card, rules: Rules, afterMs = 0): Cue {
  const along = rankOf(card, rules) / pileSize(rules);
  return { name: 'card', afterMs, height: pileOf(card) === 'up' ? along : 1 - along };
}

export const inSequence = (names: readonly CueName[], fromMs: number): Cue[] =>
  names.map((name, index) => ({ name, afterMs: fromMs + index * BREATH_MS }));

/** What the end of a level, or of the game, sounds like. */
export function endingOf({ outcome }: Score, reward: Reward | null): CueName[] {
  if (outcome) return [outcome];
  return reward ? ['level', 'reward'] : ['level'];
}

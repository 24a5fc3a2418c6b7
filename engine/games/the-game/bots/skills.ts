import type { Skill } from '../../../room/skills';
import { DECK_SIZE } from '../rules/piles';

interface Traits {
  /** How many of the latest cards it remembers, besides those on top. */
  memory: number;
  /** How many ways to play a turn it keeps in mind at once. */
  width: number;
  /** Whether it plays the last cards out in its head. */
  looksAhead: boolean;
}

export const TRAITS: Record<Skill, Traits> = {
  novice: { memory: 12, width: 2, looksAhead: false },
  steady: { memory: DECK_SIZE, width: 5, looksAhead: false },
  expert: { memory: DECK_SIZE, width: 12, looksAhead: true },
};

import type { Card, Pile } from './cards';
import { MODES } from './modes';
import type { Rules } from './options';

export const pilesOf = (rules: Rules): Pile[] => MODES[rules.mode].piles;

export const pileSize = (rules: Rules): number => rules.deckSize / pilesOf(rules).length;

/** A card's place on its pile, from 1: a falling 50 is as early as a rising 1. */
export const rankOf = (card: Card, rules: Rules): number =>
  card > 0 ? card : pileSize(rules) + 1 + card;

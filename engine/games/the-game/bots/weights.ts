/** What a bot minds, in units of one unseen card skipped on one pile. */
export interface Weights {
  /** An unseen card that both piles of one direction have passed. */
  oneWay: number;
  /** An unseen card that only one pile can still take. */
  lastPile: number;
  /** An unseen card that every pile has passed. */
  stranded: number;
  /** The same, once the cards that could bring a pile back to it are gone. */
  hopeless: number;
  /** Two piles of one direction with the same top, which offer fewer small jumps than two apart. */
  crowded: number;
  /** A pile with nothing left to take. */
  spent: number;
  /** A pile whose backwards card somebody else may hold. */
  trickChance: number;

  /** Any card that stays in the hand. */
  held: number;
  /** A pile that has passed a held card. */
  heldPassed: number;
  /** A held card that every pile has passed. */
  heldStranded: number;
  /** A held card that could follow a pile's top, and the jump at which that is worth half. */
  heldNear: number;
  nearRange: number;
  /** A held backwards card. */
  heldTrick: number;
  /** Two held cards that are 10 apart. */
  heldPair: number;
  /** A card that the two easiest held cards would skip next turn. */
  nextTurn: number;

  /** Playing on a pile that someone has marked, by the mark's strength. */
  lightMark: number;
  firmMark: number;
  strongMark: number;
}

/** While there are cards to draw. Both sets were tuned by self-play: see docs/the-game-bots.md. */
export const DRAWING: Weights = {
  oneWay: 0.3,
  lastPile: 1,
  stranded: 1.9,
  hopeless: 8.6,
  crowded: 12,
  spent: 17,
  trickChance: 4.6,
  held: 2.1,
  heldPassed: 0.21,
  heldStranded: 3.7,
  heldNear: 0.65,
  nearRange: 4.8,
  heldTrick: 2.2,
  heldPair: 2.8,
  nextTurn: 0.048,
  lightMark: 1.7,
  firmMark: 3.1,
  strongMark: 15,
};

/** Once the draw pile is empty. */
export const ENDING: Weights = {
  oneWay: 0.17,
  lastPile: 3.8,
  stranded: 8.3,
  hopeless: 23,
  crowded: 1.5,
  spent: 6.6,
  trickChance: 6.4,
  held: 0.68,
  heldPassed: 1.1,
  heldStranded: 29,
  heldNear: 0.31,
  nearRange: 2.3,
  heldTrick: 0.74,
  heldPair: 1.2,
  nextTurn: 0.046,
  lightMark: 1.4,
  firmMark: 1.8,
  strongMark: 6.6,
};

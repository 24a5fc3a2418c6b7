import { BACKWARDS } from '../rules/piles';
import {
  PILE_INDEXES,
  rises,
  type SeenMark,
  type Situation,
  type Tops,
  trickCard,
  Unseen,
} from './situation';
import type { Weights } from './weights';

/** A jump beyond this is as bad as having no card to play. */
const LONGEST_JUMP = 25;
/** The number of cards between two piles, or left for one, at which it matters half as much. */
const CROWDED_RANGE = 8;
const SPENT_RANGE = 4;
/** By strength. People mark more seldom than bots, and mind being ignored, so these aren't tuned. */
const PERSON_MARK_COSTS = [0, 4, 10, 30];

const fading = (distance: number, halfAt: number): number => halfAt / (halfAt + distance);

/** Judges the places where a turn could end. Lower is better. */
export class Judge {
  readonly unseen: Unseen;
  /** The chance that a given unseen card is in somebody's hand. */
  private readonly heldShare: number;
  /** For each card of the hand, a bit for the one that is 10 higher. */
  private readonly partners: number[];

  constructor(
    private readonly situation: Situation,
    private readonly weights: Weights,
  ) {
    const { hand, others, drawPile } = situation;
    this.unseen = new Unseen(situation);
    const held = others.reduce((sum, cards) => sum + cards, 0);
    // Alone, the next cards drawn are the chance.
    this.heldShare = Math.sqrt((held || 2) / (held + drawPile + 2));
    this.partners = hand.map((card) =>
      hand.includes(card + BACKWARDS) ? 1 << hand.indexOf(card + BACKWARDS) : 0,
    );
  }

  /** `kept` has a bit for each card of the hand that is still held. */
  cost(tops: Tops, kept: number): number {
    return this.pilesCost(tops) + this.handCost(tops, kept) + this.marksCost(tops);
  }

  /** How little room the piles leave for the unseen cards. */
  private pilesCost(tops: Tops): number {
    const { unseen, weights } = this;
    const upBehind = Math.min(tops[0], tops[1]);
    const upAhead = Math.max(tops[0], tops[1]);
    const downBehind = Math.max(tops[2], tops[3]);
    const downAhead = Math.min(tops[2], tops[3]);

    let cost = 0;
    for (const pile of PILE_INDEXES) {
      const top = tops[pile];
      const room = rises(pile) ? unseen.within(top, 100) : unseen.within(1, top);
      cost += weights.spent * fading(room, SPENT_RANGE) - room;
      if (unseen.has(trickCard(pile, top))) cost -= weights.trickChance * this.heldShare;
    }
    cost +=
      weights.crowded *
      (fading(unseen.within(upBehind, upAhead), CROWDED_RANGE) +
        fading(unseen.within(downAhead, downBehind), CROWDED_RANGE));
    cost += weights.oneWay * (unseen.within(1, upBehind) + unseen.within(downBehind, 100));
    cost +=
      weights.lastPile * (unseen.within(downAhead, upBehind) + unseen.within(downBehind, upAhead));
    for (let card = downBehind; card <= upBehind; card++) {
      if (unseen.has(card)) cost += weights.stranded + this.rescueCost(tops, card);
    }
    return cost;
  }

  /** A card that every pile has passed can still go backwards, onto a card 10 away. */
  private rescueCost(tops: Tops, card: number): number {
    const { unseen, situation } = this;
    const isComing = (other: number): boolean =>
      unseen.has(other) || (situation.hand.includes(other) && !tops.includes(other));
    if (PILE_INDEXES.some((pile) => trickCard(pile, tops[pile]) === card)) return 0;
    const ways = Number(isComing(card + BACKWARDS)) + Number(isComing(card - BACKWARDS));
    return this.weights.hopeless / (1 + ways);
  }

  /** How awkward the cards that stay in the hand will be. */
  private handCost(tops: Tops, kept: number): number {
    const { unseen, weights } = this;
    const { hand } = this.situation;
    let cost = 0;
    let easiest = LONGEST_JUMP;
    let secondEasiest = LONGEST_JUMP;
    for (let index = 0; index < hand.length; index++) {
      if (!(kept & (1 << index))) continue;
      const card = hand[index] ?? 0;
      let jump = Infinity;
      let isTrick = false;
      for (const pile of PILE_INDEXES) {
        const skipped = unseen.skipped(pile, tops[pile], card);
        if (skipped < jump) jump = skipped;
        if (skipped === Infinity) cost += weights.heldPassed;
        if (card === trickCard(pile, tops[pile])) isTrick = true;
      }
      if (isTrick) {
        jump = 0;
        cost -= weights.heldTrick;
      }
      cost += weights.held;
      if (jump === Infinity) cost += weights.heldStranded + this.rescueCost(tops, card);
      else cost -= weights.heldNear * fading(jump, weights.nearRange);
      if (kept & (this.partners[index] ?? 0)) cost -= weights.heldPair;
      secondEasiest = Math.min(secondEasiest, Math.max(easiest, jump));
      easiest = Math.min(easiest, jump);
    }
    return kept ? cost + weights.nextTurn * (easiest + secondEasiest) : cost;
  }

  private marksCost(tops: Tops): number {
    let cost = 0;
    for (const mark of this.situation.marks) cost += this.markCost(mark, tops[mark.pile]);
    return cost;
  }

  private markCost({ pile, strength, isFromPerson }: SeenMark, top: number): number {
    const { weights, unseen } = this;
    const before = this.situation.tops[pile];
    if (top === before) return 0;
    if (isFromPerson) return PERSON_MARK_COSTS[strength] ?? 0;
    const weakCost = strength === 2 ? weights.firmMark : weights.lightMark;
    const cost = strength === 3 ? weights.strongMark : weakCost;
    // A bot's weaker marks are for a card just ahead, which comes to no harm unless it is skipped.
    const skipped = unseen.skipped(pile, before, top);
    return strength < 3 && (skipped === 0 || skipped === Infinity) ? 0 : cost;
  }
}

import { PILE_INDEXES, type Situation, trickCard, Unseen } from './situation';

/**
 * The strength of the mark that a hand calls for on each pile, or 0: 3 for the backwards card, 2
 * for the next card that is still to come, and 1 for the one after. Marking cards further off won
 * about as many games, and would leave a person with no unmarked pile.
 */
export function marksFor(situation: Pick<Situation, 'tops' | 'hand' | 'played'>): number[] {
  const { tops, hand } = situation;
  const unseen = new Unseen(situation);
  return PILE_INDEXES.map((pile) => {
    if (hand.includes(trickCard(pile, tops[pile]))) return 3;
    const skipped = Math.min(...hand.map((card) => unseen.skipped(pile, tops[pile], card)));
    return Math.max(0, 2 - skipped);
  });
}

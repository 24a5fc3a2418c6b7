import { type Random, shuffled } from '../../../random';
import { type Plan, planTurn, withTop } from './search';
import { type Situation, type Step, Unseen } from './situation';
import { ENDING } from './weights';

/** How many plans are played out, and against how many guesses at the other hands. */
const PLANS = 5;
const GUESSES = 8;
/** With more cards to go, a guess says too little to be worth the work. */
const MOST_CARDS = 20;
/** Winning counts for this many cards more than coming close. */
const WIN_BONUS = 3;
/** The guesses ignore the marks, so a plan's own cost still counts for a little. */
const PLAN_SHARE = 0.05;

/**
 * With no draw pile, the unseen cards are exactly the others' hands. This guesses who holds which,
 * plays each plan out to the end, and picks the one that leaves the fewest cards.
 */
export function bestEnding(
  situation: Situation,
  plans: readonly Plan[],
  random: Random,
): Plan | undefined {
  const unseen = new Unseen(situation).cards();
  if (plans.length < 2 || unseen.length + situation.hand.length > MOST_CARDS) return plans[0];
  const isKnown = situation.others.filter((cards) => cards > 0).length < 2;
  const guesses = Array.from({ length: isKnown ? 1 : GUESSES }, () => {
    const cards = shuffled(unseen, random);
    return situation.others.map((count) => cards.splice(0, count));
  });

  let best = plans[0];
  let least = Infinity;
  for (const plan of plans.slice(0, PLANS)) {
    let cost = PLAN_SHARE * (plan.cost - (plans[0]?.cost ?? 0));
    for (const hands of guesses) {
      if (cost >= least) break;
      const left = playOut(situation, plan.steps, hands);
      if (left > 0) cost += (left + WIN_BONUS) / guesses.length;
    }
    if (cost < least) [best, least] = [plan, cost];
  }
  return best;
}

/** The cards that are left once everyone has played on as a hasty bot would. */
function playOut(
  situation: Situation,
  first: readonly Step[],
  others: readonly number[][],
): number {
  let { tops, hand } = situation;
  const played = [...situation.played];
  const waiting: (readonly number[])[] = others.filter((cards) => cards.length > 0);
  let steps = first;
  do {
    for (const { card, pile } of steps) {
      tops = withTop(tops, pile, card);
      played.push(card);
      hand = hand.filter((held) => held !== card);
    }
    if (hand.length > 0) waiting.push(hand);
    hand = waiting.shift() ?? [];
    const counts = waiting.map((cards) => cards.length);
    const turn = { tops, hand, played, drawPile: 0, others: counts, owed: 1, marks: [] };
    steps = planTurn(turn, ENDING, 1)[0]?.steps ?? [];
  } while (steps.length > 0);
  return hand.length + waiting.flat().length;
}

import { waitMs } from '../../engine/games/mind/bots/tempo';
import { byRank, deckOf, nextCard, pileOf, precedes } from '../../engine/games/mind/rules/cards';
import { rewardAt } from '../../engine/games/mind/rules/options';
import { pilesOf, rankOf } from '../../engine/games/mind/rules/ranks';
import { shuffled } from '../../engine/random';
import { move } from './views';

/** A level played face up by seats whose paces are known, so a debrief has a truth to be held to. */
export function timedLevel(level, { rules, paces, random, skill = 'steady' }) {
  const deck = shuffled(deckOf(rules.deckSize, pilesOf(rules)), random);
  let hands = paces.map(() => deck.splice(0, level).sort(byRank));
  const tops = { up: 0, down: 0 };
  const plan = (pile, since) =>
    hands.flatMap((hand, seat) => {
      const card = nextCard(hand, pile);
      if (card === undefined) return [];
      const alone = hands.every((other) => other === hand || other.length === 0);
      const tempo = { skill, paceMs: paces[seat], pulseMs: null };
      const wait = alone ? 500 : waitMs(tempo, rankOf(card, rules) - tops[pile], random);
      return move(seat, card, { atMs: since + Math.round(wait) });
    });

  const moves = [];
  let plans = pilesOf(rules).flatMap((pile) => plan(pile, 0));
  while (plans.length > 0) {
    const [press] = plans.sort((a, b) => a.atMs - b.atMs);
    const { card, atMs } = press;
    const skipped = hands.flatMap((hand, seat) =>
      hand
        .filter((held) => precedes(held, card))
        .map((held) => move(seat, held, { kind: 'skipped', atMs })),
    );
    moves.push({ ...press, kind: skipped.length ? 'mistake' : 'played' }, ...skipped);
    hands = hands.map((hand) => hand.filter((held) => held !== card && !precedes(held, card)));
    tops[pileOf(card)] = rankOf(card, rules);
    const restarted = skipped.length ? pilesOf(rules) : [pileOf(card)];
    plans = [
      ...plans.filter(({ pile }) => !restarted.includes(pile)),
      ...restarted.flatMap((pile) => plan(pile, atMs)),
    ];
  }
  const livesLost = moves.filter(({ kind }) => kind === 'mistake').length;
  return { level, moves, faceDown: [], livesLost, reward: rewardAt(rules, level) };
}

/** Every level of a game. `tableAt` gives the paces and skill in force at each. */
export const timedGame = (rules, random, tableAt) =>
  Array.from({ length: rules.lastLevel }, (_, index) =>
    timedLevel(index + 1, { rules, random, ...tableAt(index + 1) }),
  );

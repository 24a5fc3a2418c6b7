import type { Random } from '../../../random';
import { type Card, nextCard, type Pile } from '../rules/cards';
import { movesOn } from '../rules/moves';
import { rankOf } from '../rules/ranks';
import type { GameView } from '../view';
import { cardsElsewhere, type MindSeen, otherPlayers } from './seen';
import { adapt, feltGap, hesitationMs, REACTION_MS, type Tempo, waitMs } from './tempo';

/** How a bot follows one pile through a level. */
export interface Watch {
  pile: Pile;
  level: number;
  /** The pile as the bot believes it to be: face down, the others' ranks are guesses. */
  cards: { rank: number; timed: boolean }[];
  /** The wait since the last card, or since play began. Null in a pause. */
  wait: Wait | null;
}

interface Wait {
  run: number;
  since: number;
  /** Null with no card for this pile. */
  plan: { card: Card; dueAt: number; pressed: boolean } | null;
}

/** With nobody left to wait for, cards go one after another. */
const LAST_CARDS_MS = 550;

export const newWatch = (pile: Pile, level: number): Watch => ({
  pile,
  level,
  cards: [],
  wait: null,
});

export const topRank = (watch: Watch): number => watch.cards.at(-1)?.rank ?? 0;

/** How far the bot's next card is from the top of the pile. Infinite if it has none. */
export function gapAhead(watch: Watch, hand: readonly Card[], game: GameView): number {
  const card = nextCard(hand, watch.pile);
  return card === undefined ? Infinity : rankOf(card, game.rules) - topRank(watch);
}

/** Takes in the cards that have landed, and learns the table's pace from those face up. */
export function readPile(
  watch: Watch,
  tempo: Tempo,
  seen: MindSeen,
  game: GameView,
  now: number,
): void {
  const moves = movesOn(game.moves, watch.pile);
  // A pause can hand cards back.
  watch.cards.splice(moves.length);

  for (const move of moves.slice(watch.cards.length)) {
    const { wait } = watch;
    const top = topRank(watch);
    // A bot that has just taken over a hand has only the record of when each card came.
    const waitedMs = wait
      ? now - wait.since
      : move.atMs - (moves[watch.cards.length - 1]?.atMs ?? 0);
    const felt = feltGap(tempo, waitedMs);
    const mine = move.seat === seen.me;
    const card = move.card ?? (mine ? wait?.plan?.card : undefined);
    const rank =
      card === undefined
        ? top + Math.min(Math.max(1, felt), gapAhead(watch, seen.hand, game) - 1)
        : rankOf(card, game.rules);
    // The last player with cards isn't timing them.
    const contested =
      seen.hand.length > 0 || otherPlayers(seen).some(({ id, cards }) => cards && id !== move.seat);
    const timed = wait !== null && !mine && contested;

    if (timed && move.card !== null) adapt(tempo, [{ felt, actual: rank - top }]);
    watch.cards.push({ rank, timed });
    if (!wait) continue;
    wait.since = now;
    // A finger already on its way down isn't stopped by seeing a higher card land.
    const overtaken = wait.plan && !mine && rank > rankOf(wait.plan.card, game.rules);
    if (wait.plan && overtaken) wait.plan.dueAt = Math.min(wait.plan.dueAt, now + REACTION_MS);
    else if (mine || !wait.plan?.pressed) wait.plan = null;
  }
}

/** Decides when the next card is due, unless that is decided already. */
export function planWait(
  watch: Watch,
  tempo: Tempo,
  seen: MindSeen,
  game: GameView,
  random: Random,
): void {
  const { phase, settling, run, startAt } = seen.table;
  // A finger on its way down isn't stopped by a Stop: its card may rescue one pressed just before.
  if (settling && watch.wait?.run === run) return;
  if (phase !== 'playing' || settling || startAt === null) {
    watch.wait = null;
    return;
  }
  if (watch.wait?.run !== run) watch.wait = { run, since: startAt, plan: null };
  const { wait } = watch;
  const card = nextCard(seen.hand, watch.pile);
  if (card === undefined) {
    wait.plan = null;
    return;
  }

  if (wait.plan?.card !== card) {
    const dueAt = wait.since + waitMs(tempo, gapAhead(watch, seen.hand, game), random);
    wait.plan = { card, dueAt, pressed: false };
  }
  if (cardsElsewhere(seen) === 0) {
    wait.plan.dueAt = Math.min(wait.plan.dueAt, wait.since + hesitationMs(LAST_CARDS_MS, random));
  }
}

/** Holds the guesses against a face-down pile that has been turned over. */
export function learnFromReveal(watch: Watch, tempo: Tempo, game: GameView): void {
  const record = game.levels.find(({ level }) => level === watch.level);
  if (!record?.faceDown.includes(watch.pile)) return;
  const lessons = movesOn(record.moves, watch.pile).flatMap(({ card }, index) => {
    const guess = watch.cards[index];
    if (!guess?.timed || card === null) return [];
    return [{ felt: guess.rank, actual: rankOf(card, game.rules) }];
  });
  adapt(tempo, lessons);
}

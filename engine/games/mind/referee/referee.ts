import type { SeatId } from '../../../room/view';
import { byRank, type Card, pileOf, precedes } from '../rules/cards';
import {
  applyMoves,
  asideMoves,
  chargeLives,
  type Game,
  handOf,
  heldCards,
  isFaceDown,
  type KnownMove,
} from '../rules/game';

/** Below reaction time, so nobody can rescue a card that they have seen. */
export const WINDOW_MS = 80;

export interface Press {
  seat: SeatId;
  card: Card;
  /** Since the run's start. */
  at: number;
}

export interface Marked extends Press {
  kind: 'played' | 'mistake' | 'late';
  closeMs?: number;
}

/** A seat's cards, less those that it has pressed. */
export const unpressed = (game: Game, seat: SeatId, presses: readonly Press[]): Card[] =>
  handOf(game, seat).filter((card) => !presses.some((press) => press.card === card));

/**
 * The rule: a card pressed at t is a mistake if some lower card in play has no press by t + 80 ms.
 * Marks all of a run's presses, in the order of their stamps, whatever order they came in.
 */
export function markPresses(game: Game, presses: readonly Press[]): Marked[] {
  const pressedAt = new Map(presses.map(({ card, at }) => [card, at]));
  // Face down, the cards that a mistake passed are still held, but are no longer in play.
  const mistakes = game.moves.filter(({ kind }) => kind === 'mistake').map(({ card }) => card);
  const isPassed = (card: Card): boolean => mistakes.some((mistake) => precedes(card, mistake));
  const held = heldCards(game);

  return presses
    .toSorted((a, b) => a.at - b.at || byRank(a.card, b.card))
    .map(({ seat, card, at }): Marked => {
      if (isPassed(card)) return { seat, card, at, kind: 'late' };
      const lower = held.filter((other) => precedes(other, card) && !isPassed(other));
      const earlyMs = Math.max(...lower.map((other) => pressedAt.get(other) ?? Infinity)) - at;
      if (earlyMs <= 0) return { seat, card, at, kind: 'played' };
      if (earlyMs <= WINDOW_MS)
        return { seat, card, at, kind: 'played', closeMs: Math.ceil(earlyMs) };
      mistakes.push(card);
      return { seat, card, at, kind: 'mistake' };
    });
}

/** The mistake that ends a run. Those made face down wait for the reveal. */
export const firstOpenMistake = (game: Game, marked: readonly Marked[]): Marked | undefined =>
  marked.find(({ kind, card }) => kind === 'mistake' && !isFaceDown(game, pileOf(card)));

export const pressMoves = (game: Game, marked: readonly Marked[]): KnownMove[] =>
  marked.map(({ at, ...press }) => ({
    ...press,
    pile: pileOf(press.card),
    atMs: Math.round(game.playedMs + at),
  }));

export interface Verdict {
  /** A face-up mistake, and then the cards that it skipped. */
  mistake: KnownMove[];
  /** Presses stamped after the run's end. */
  late: Press[];
}

/** Plays a run's presses up to `endAt`, or to an earlier face-up mistake, which costs a life. */
export function judge(game: Game, marked: readonly Marked[], endAt: number): Verdict {
  const inTime = marked.filter(({ at }) => at <= endAt);
  const fault = firstOpenMistake(game, inTime);
  const standing = fault ? inTime.slice(0, inTime.indexOf(fault) + 1) : inTime;
  const late = marked.slice(standing.length);
  const moves = pressMoves(game, standing);
  game.playedMs = Math.round(game.playedMs + Math.max(0, fault?.at ?? endAt));
  applyMoves(game, moves);
  if (!fault) return { mistake: [], late };

  const skipped = asideMoves(game, 'skipped', (card) => precedes(card, fault.card));
  applyMoves(game, skipped);
  chargeLives(game, 1);
  return { mistake: [...moves.slice(-1), ...skipped], late };
}

/**
 * Lets the late presses stand that are now in order, and returns those that go back for free. Face
 * down they all go back, since standing or not would tell.
 */
export function standInOrder(game: Game, late: readonly Press[]): Press[] {
  const returned: Press[] = [];
  for (const press of late.toSorted((a, b) => byRank(a.card, b.card))) {
    const { seat, card } = press;
    const pile = pileOf(card);
    const held = heldCards(game);
    if (!held.includes(card)) continue;
    if (isFaceDown(game, pile) || held.some((other) => precedes(other, card))) returned.push(press);
    else applyMoves(game, [{ seat, pile, card, kind: 'played', atMs: game.playedMs }]);
  }
  return returned;
}

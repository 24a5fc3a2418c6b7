import type { SeatId } from '../../../room/view';
import { pileOf } from '../rules/cards';
import { type Game, heldCards, isFaceDown } from '../rules/game';
import { firstOpenMistake, type Marked, markPresses, type Press, WINDOW_MS } from './referee';

export interface StarVote {
  seat: SeatId;
  vote: 'raise' | 'lower' | 'decline';
  at: number;
}

export interface Ending {
  cause: 'mistake' | 'stop' | 'star' | 'emptied';
  seat: SeatId | null;
  at: number;
}

/** The play between two pauses. Every time but `startAt` counts from the start. */
export interface Run {
  /** On the host's clock. */
  startAt: number;
  presses: Marked[];
  votes: StarVote[];
  stop: { seat: SeatId; at: number } | null;
  /** For each player, the time before which all of their commands are known. */
  promises: Map<SeatId, number>;
  /** Whose hand is up for a star. */
  raised: SeatId[];
  /** What ends the run, going by the commands known so far. */
  ending: Ending | null;
}

const MAX_VOTES = 500;

export function newRun(startAt: number, now: number, players: SeatId[], raised: SeatId[]): Run {
  return {
    startAt,
    presses: [],
    votes: raised.map((seat) => ({ seat, vote: 'raise', at: Number.MIN_SAFE_INTEGER })),
    stop: null,
    promises: new Map(players.map((seat) => [seat, now - startAt])),
    raised,
    ending: null,
  };
}

export function afterVote(
  raised: readonly SeatId[],
  seat: SeatId,
  vote: StarVote['vote'],
): SeatId[] {
  if (vote === 'decline') return [];
  const others = raised.filter((other) => other !== seat);
  return vote === 'raise' ? [...others, seat] : others;
}

/** Replays the votes by their stamps. A played card clears them, as a refusal does. */
function countHands(run: Run): { raised: SeatId[]; unanimousAt: number | null } {
  const plays = run.presses.map(({ seat, at }): StarVote => ({ seat, vote: 'decline', at }));
  let raised: SeatId[] = [];
  for (const { seat, vote, at } of [...plays, ...run.votes].sort((a, b) => a.at - b.at)) {
    raised = afterVote(raised, seat, vote);
    if (raised.length === run.promises.size) return { raised, unanimousAt: at };
  }
  return { raised, unanimousAt: null };
}

const isEmptied = (run: Run, game: Game): boolean => run.presses.length === heldCards(game).length;

/** Worked out afresh from all the stamps, so that the order of arrival can't matter. */
function review(run: Run, game: Game): void {
  const { raised, unanimousAt } = countHands(run);
  const mistake = firstOpenMistake(game, run.presses);
  const last = run.presses.at(-1);
  const endings: Ending[] = [];
  if (mistake) endings.push({ cause: 'mistake', seat: mistake.seat, at: mistake.at });
  if (run.stop) endings.push({ cause: 'stop', ...run.stop });
  if (unanimousAt !== null) endings.push({ cause: 'star', seat: null, at: unanimousAt });
  if (last && isEmptied(run, game)) endings.push({ cause: 'emptied', seat: null, at: last.at });
  run.raised = raised;
  run.ending = endings.sort((a, b) => a.at - b.at)[0] ?? null;
}

export function addPress(run: Run, game: Game, press: Press): void {
  run.presses = markPresses(game, [...run.presses, press]);
  review(run, game);
}

export function addVote(run: Run, game: Game, vote: StarVote): void {
  if (run.votes.length < MAX_VOTES) run.votes.push(vote);
  review(run, game);
}

export function addStop(run: Run, game: Game, seat: SeatId, at: number): void {
  if (!run.stop || at < run.stop.at) run.stop = { seat, at };
  review(run, game);
}

/** Presses stamped up to this time can be judged: every seat has promised past their window. */
export const judgedThrough = (run: Run): number => Math.min(...run.promises.values()) - WINDOW_MS;

/** Where a run ends if a fault cuts it short now. */
export const cutShortAt = (run: Run): number =>
  Math.min(judgedThrough(run), run.ending?.at ?? Infinity);

/** The run's ending, once nothing still in flight can change it. */
export function certainEnding(run: Run, game: Game): Ending | null {
  const { ending, presses } = run;
  if (!ending) return null;
  const isClean = ({ kind, card }: Marked): boolean =>
    kind === 'played' && !isFaceDown(game, pileOf(card));
  // With every card down and in order, there is nothing left to wait for.
  const last = presses.at(-1);
  if (last && isEmptied(run, game) && presses.every(isClean)) {
    return { cause: 'emptied', seat: null, at: last.at };
  }
  return ending.at <= judgedThrough(run) ? ending : null;
}

import type { SeatId } from './view';

export function withVote(votes: readonly SeatId[], seat: SeatId, agrees: boolean): SeatId[] {
  const others = votes.filter((other) => other !== seat);
  return agrees ? [...others, seat] : others;
}

export const isUnanimous = (votes: readonly SeatId[], voters: readonly SeatId[]): boolean =>
  votes.length > 0 && voters.every((seat) => votes.includes(seat));

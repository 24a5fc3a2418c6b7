import type { Challenge } from './game';
import { byScore, contestOf } from './merge';
import type { KeptTable, Result } from './table';

/** The table's record at the game that it played last. Custom rules count only where there is no other. */
export function headlineBest({ bests, results }: KeptTable): Result | null {
  const ofGame = bests.filter(({ kind }) => kind === results[0]?.kind);
  return ofGame.find(({ isCustom }) => !isCustom) ?? ofGame[0] ?? null;
}

/** Whether this game beat all that the table had done before under the same rules. */
export function isNewBest({ bests, results }: KeptTable, id: string): boolean {
  const best = bests.find((result) => result.id === id);
  return !!best && results.some((other) => other.id !== id && contestOf(other) === contestOf(best));
}

/** Games further apart than this belong to different evenings. */
const EVENING_GAP_MS = 8 * 3600_000;

/** The best game of each evening at one game, oldest first. */
export function eveningsOf({ results }: KeptTable, kind: string): Result[] {
  const evenings: Result[] = [];
  let lastAt = Infinity;
  for (const result of results.filter((it) => it.kind === kind)) {
    if (lastAt - result.at > EVENING_GAP_MS) evenings.unshift(result);
    else if (evenings[0] && byScore(result, evenings[0]) > 0) evenings[0] = result;
    lastAt = result.at;
  }
  return evenings;
}

const MOST_SHOWN = 8;

export interface Trend {
  by: 'evenings' | 'games';
  /** The latest few, oldest first. */
  results: Result[];
  /** The first of those evenings under the latest one's rules, if the team has done better since. */
  bettered: Result | null;
}

/** How the team has done at one game: by evening, or on its first evening by game. */
export function trendOf(table: KeptTable, kind: string): Trend {
  const evenings = eveningsOf(table, kind).slice(-MOST_SHOWN);
  const last = evenings.at(-1);
  if (!last || evenings.length === 1) {
    const games = table.results.filter((result) => result.kind === kind).slice(0, MOST_SHOWN);
    return { by: 'games', results: games.reverse(), bettered: null };
  }
  const first = evenings.find((result) => contestOf(result) === contestOf(last)) ?? last;
  return { by: 'evenings', results: evenings, bettered: last.score > first.score ? first : null };
}

/**
 * The variant above the hardest that the team has won, or the one that it played last if that is
 * harder still. Null once it has won the hardest of all.
 */
export function nextChallenge(
  { bests, results }: KeptTable,
  kind: string,
  ladder: Omit<Challenge, 'best'>[],
): Challenge | null {
  const counts = (result: Result): boolean => result.kind === kind && !result.isCustom;
  const variants = ladder.map((offered) => ({
    ...offered,
    best: bests.find((best) => counts(best) && best.variant === offered.variant) ?? null,
  }));
  const won = variants.findLastIndex(({ best }) => best?.isWon);
  const played = results.find((result) => result.kind === kind)?.variant;
  const last = variants.findIndex(({ variant }) => variant === played);
  return variants[Math.max(won + 1, last)] ?? null;
}

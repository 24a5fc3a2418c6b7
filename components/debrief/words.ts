import { type Race, shownMoves } from '../../engine/games/mind/debrief/races';
import type { Convergence, Runner } from '../../engine/games/mind/debrief/team';
import type { Mode } from '../../engine/games/mind/rules/modes';
import type { LevelRecord, MoveKind } from '../../engine/games/mind/rules/moves';
import type { Totals } from '../../engine/games/mind/rules/totals';
import type { MindSeat } from '../../engine/games/mind/view';
import { cardWords } from '../mind/words';
import { count, listWords, nameOf, type Words } from '../ui/words';

/** The space doesn't break, so that a figure keeps its unit. */
export const timeWords = (ms: number): string =>
  ms < 100 ? `${Math.round(ms)}\u00a0ms` : `${(ms / 1000).toFixed(1)}\u00a0s`;

const percent = (lean: number): string => `${Math.round(100 * Math.abs(lean))}%`;

/** Without `timed` it says nothing of time, which keeps the secret. */
export function callWords(
  call: Race,
  seats: readonly MindSeat[],
  mode: Mode,
  timed = true,
): string {
  const [first, second] = [call.first, call.second].map(
    ({ seat, card }) => `${nameOf(seats, seat)}’s ${cardWords(card, mode)}`,
  );
  const margin = timeWords(Math.abs(call.marginMs));
  if (call.second.closeMs === undefined) {
    return `${first}, then ${second}${timed ? `, ${margin} later` : ''}.`;
  }
  return timed
    ? `${second} beat ${first} by ${margin}, and got away with it.`
    : `${first} and ${second}, pressed together.`;
}

const FATES: Record<MoveKind, string> = {
  played: '',
  mistake: ', a mistake',
  late: ', out of order',
  skipped: ', skipped',
  starred: ', discarded for a star',
  left: ', set aside',
};

/** All that a level's chart shows, for a screen reader. */
export function chartWords(record: LevelRecord, seats: readonly MindSeat[], mode: Mode): string {
  const moves = shownMoves(record).map(({ seat, card, atMs, kind, closeMs }) => {
    const fate = closeMs === undefined ? FATES[kind] : ', a close call';
    const when = count(Math.round(atMs / 1000), 'second');
    return `${nameOf(seats, seat)}, ${cardWords(card, mode)}, at ${when}${fate}.`;
  });
  return [`Level ${record.level}, card against time.`, ...moves].join(' ');
}

export function runnerWords({ runs, lean }: Runner): string {
  if (runs === 'unknown') return 'too few';
  return runs === 'even' ? 'in step' : `${percent(Math.expm1(lean))} ${runs}`;
}

export function paceWords(all: readonly Runner[], seats: readonly MindSeat[]): string {
  if (all.every(({ runs }) => runs === 'unknown')) return 'Too few cards were played to tell.';
  const sentences = (['fast', 'slow'] as const).flatMap((way) => {
    const names = all.filter(({ runs }) => runs === way).map(({ seat }) => nameOf(seats, seat));
    return names.length ? `${listWords(names)} ${names.length > 1 ? 'run' : 'runs'} ${way}.` : [];
  });
  return sentences.join(' ') || 'Nobody stands out: you share one pace.';
}

export function convergenceWords({ trend, early, late }: Convergence): Words {
  const titles = {
    closer: 'You grew closer',
    steady: 'You held steady',
    apart: 'You drifted apart',
  };
  return {
    title: titles[trend],
    detail: `A wait strayed about ${percent(early)} from the team’s pace early on, and ${percent(late)} later.`,
  };
}

export function tallyWords({ played, mistakes, closeCalls }: Totals): [number, string][] {
  return [
    [played, played === 1 ? 'card in order' : 'cards in order'],
    [mistakes, mistakes === 1 ? 'mistake' : 'mistakes'],
    [closeCalls, closeCalls === 1 ? 'close call' : 'close calls'],
  ];
}

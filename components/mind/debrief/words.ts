import type { Debrief, Player } from '../../../engine/games/mind/debrief/debrief';
import { type Race, shownMoves } from '../../../engine/games/mind/debrief/races';
import type { Convergence, PlayerPace } from '../../../engine/games/mind/debrief/team';
import type { Mode } from '../../../engine/games/mind/rules/modes';
import type { LevelRecord, MoveKind } from '../../../engine/games/mind/rules/moves';
import type { Totals } from '../../../engine/games/mind/rules/totals';
import { count, listWords, nameOf, type Words } from '../../ui/words';
import { cardWords } from '../words';

/** The space doesn't break, so that a figure keeps its unit. */
export const timeWords = (ms: number): string =>
  ms < 100 ? `${Math.round(ms)}\u00a0ms` : `${(ms / 1000).toFixed(1)}\u00a0s`;

const percent = (deviation: number): string => `${Math.round(100 * Math.abs(deviation))}%`;

/** Without `timed` it says nothing of time, which keeps the secret. */
export function raceWords(race: Race, seats: readonly Player[], mode: Mode, timed = true): string {
  const [first, second] = [race.first, race.second].map(
    ({ seat, card }) => `${nameOf(seats, seat)}’s ${cardWords(card, mode)}`,
  );
  const margin = timeWords(Math.abs(race.marginMs));
  if (race.second.closeMs === undefined) {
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
export function chartWords(record: LevelRecord, seats: readonly Player[], mode: Mode): string {
  const moves = shownMoves(record).map(({ seat, card, atMs, kind, closeMs }) => {
    const fate = closeMs === undefined ? FATES[kind] : ', a close call';
    const when = count(Math.round(atMs / 1000), 'second');
    return `${nameOf(seats, seat)}, ${cardWords(card, mode)}, at ${when}${fate}.`;
  });
  return [`Level ${record.level}, card against time.`, ...moves].join(' ');
}

export function verdictWords({ verdict, deviation }: PlayerPace): string {
  if (verdict === 'unknown') return 'too few';
  return verdict === 'even' ? 'in step' : `${percent(Math.expm1(deviation))} ${verdict}`;
}

/** It stands above the trend, and so mustn't contradict it. */
export function paceWords(
  all: readonly PlayerPace[],
  seats: readonly Player[],
  trend?: Convergence['trend'],
): string {
  const sentences = (['fast', 'slow'] as const).flatMap((way) => {
    const names = all
      .filter(({ verdict }) => verdict === way)
      .map(({ seat }) => nameOf(seats, seat));
    return names.length ? `${listWords(names)} ${names.length > 1 ? 'run' : 'runs'} ${way}.` : [];
  });
  if (sentences.length > 0) return sentences.join(' ');
  if (all.length === 0 || all.some(({ verdict }) => verdict === 'unknown')) {
    return 'Too few cards were played to tell.';
  }
  return trend === 'apart'
    ? 'Over the whole game, nobody stands out.'
    : 'Nobody stands out: you share one pace.';
}

export function convergenceWords({ trend, early, late }: Convergence): Words {
  const titles = {
    closer: 'You grew closer',
    steady: 'You held steady',
    apart: 'You drifted apart',
    unknown: 'Too few cards to show a trend',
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

/** Says where the totals cover more than the levels' charts do, or less than the game. */
export function coverageWords({ levels, level, rules, abandoned }: Debrief): string {
  const sentences: string[] = [];
  const missing = level - rules.firstLevel + 1 - levels.length;
  if (missing > 0) {
    sentences.push(
      `These figures leave out ${count(missing, 'level')} played under an earlier host.`,
    );
  }
  if (abandoned.mistakes > 0) {
    const mistakes = count(abandoned.mistakes, 'mistake');
    sentences.push(`The charts leave out ${mistakes} made before a level was dealt again.`);
  }
  return sentences.join(' ');
}

import { judge, type Press, standInOrder } from '../../games/mind/referee/referee';
import { certainEnding, cutShortAt, newRun, type Run } from '../../games/mind/referee/run';
import { type Game, handOf, holdsBothPiles, throwStar } from '../../games/mind/rules/game';
import type { SeatId } from '../../games/mind/rules/moves';
import type { Random } from '../../random';
import { isSynced } from '../clock';
import type { Step } from '../step';
import type { Pause } from '../view';
import { finishLevelIfOver } from './deals';
import {
  allAreHere,
  allHaveSeenTurn,
  announceTurn,
  type Host,
  isUnanimous,
  liveGame,
  nextTurn,
  pauseFor,
  playerIds,
} from './state';

/** A start that some player hasn't acknowledged by this long before it is called off. */
const ACKNOWLEDGE_MS = 250;

/** Applies late presses, and says in the pause whose went back. */
export function settleLate(host: Host, game: Game, presses: Press[], random: Random): void {
  const returned = game.outcome ? [] : standInOrder(game, presses);
  const { table } = host;
  if (host.late) host.late.presses = returned;
  table.pause &&= { ...table.pause, returned: [...new Set(returned.map(({ seat }) => seat))] };
  finishLevelIfOver(host, game, random);
}

/** Gives the verdict on everything stamped up to `endAt`, and pauses. */
function closeRun(
  host: Host,
  { run, game, endAt }: { run: Run; game: Game; endAt: number },
  { reason, seat }: Pick<Pause, 'reason' | 'seat'>,
  random: Random,
): void {
  const { mistake, late } = judge(game, run.presses, endAt);
  host.raised = reason === 'stop' ? run.raised : [];
  host.forgiving = [];
  if (mistake[0]) pauseFor(host, 'mistake', mistake[0].seat, mistake);
  else pauseFor(host, reason, seat);
  settleLate(host, game, late, random);
}

/** Pauses for a fault. Only presses that every seat has promised past can cost a life. */
export function interrupt(host: Host, reason: Pause['reason'], seat: SeatId, random: Random): void {
  const { run } = host;
  const game = liveGame(host);
  if (!game) return;
  if (!run) {
    if (host.ready.length > 0) nextTurn(host);
    return;
  }
  const endAt = cutShortAt(run);
  closeRun(host, { run, game, endAt }, { reason, seat }, random);
}

const unacknowledgedAt = (host: Host, run: Run): number =>
  allHaveSeenTurn(host) ? Infinity : run.startAt - ACKNOWLEDGE_MS;

function advanceRun(host: Host, run: Run, game: Game, { now, random }: Step): void {
  const ending = certainEnding(run, game);
  if (ending) {
    host.late = { runId: host.table.runId, presses: [] };
    if (ending.cause === 'star') host.star = new Map();
    const reason = ending.cause === 'emptied' ? 'deal' : ending.cause;
    closeRun(host, { run, game, endAt: ending.at }, { reason, seat: ending.seat }, random);
  } else if (now >= unacknowledgedAt(host, run)) {
    const slow = playerIds(host).find(
      (seat) => (host.contacts.get(seat)?.seen ?? 0) < host.turnSeq,
    );
    if (slow !== undefined) interrupt(host, 'silence', slow, random);
  }
}

export const isChoosing = (host: Host, game: Game, seat: SeatId): boolean =>
  host.star !== null && !host.star.has(seat) && holdsBothPiles(handOf(game, seat));

/** A seat that has seen the pause has no press left in flight, so the discards are settled. */
function advanceStar(host: Host, game: Game, random: Random): void {
  if (!host.star || !allHaveSeenTurn(host)) return;
  if (playerIds(host).some((seat) => isChoosing(host, game, seat))) return;
  const discards = throwStar(game, host.star);
  host.star = null;
  host.late = null;
  pauseFor(host, 'star', null, discards);
  finishLevelIfOver(host, game, random);
}

function startCountdown(host: Host, game: Game, now: number): void {
  const { options } = host.table;
  host.run = newRun(now + options.countdownSeconds * 1000, now, playerIds(host), host.raised);
  host.late = null;
  announceTurn(host);
  game.forgivable = false;
  game.assisted ||= options.pulseMs !== null;
}

const allAreSynced = (host: Host): boolean =>
  playerIds(host).every((seat) => {
    const contact = host.contacts.get(seat);
    return contact !== undefined && isSynced(contact.clock);
  });

/** Moves the game on as far as what is known allows: to a verdict, a star or a countdown. */
export function advanceGame(host: Host, step: Step): void {
  const game = liveGame(host);
  if (!game) return;
  if (host.run) {
    advanceRun(host, host.run, game, step);
  } else if (host.star) {
    advanceStar(host, game, step.random);
  } else if (isUnanimous(host, host.raised)) {
    host.raised = [];
    host.star = new Map();
    pauseFor(host, 'star');
  } else if (isUnanimous(host, host.ready) && allAreHere(host) && allAreSynced(host)) {
    startCountdown(host, game, step.now);
  }
}

export const gameWakeAt = (host: Host): number =>
  host.run ? unacknowledgedAt(host, host.run) : Infinity;

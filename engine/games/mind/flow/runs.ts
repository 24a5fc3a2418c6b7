import type { Random } from '../../../random';
import { isSynced } from '../../../room/clock';
import {
  allAreHere,
  noteProgress,
  playerIds,
  requireAck,
  slowToAck,
} from '../../../room/host/state';
import type { Io } from '../../../room/io';
import type { SeatId } from '../../../room/view';
import { judge, type Press, standInOrder } from '../referee/referee';
import { certainEnding, cutShortAt, newRun } from '../referee/run';
import { MIN_PLAYERS } from '../rules/modes';
import type { Pause } from '../view';
import { finishLevelIfOver } from './deals';
import {
  enter,
  type MindHost,
  optionsOf,
  type Paused,
  pauseOf,
  type Running,
  stopFor,
} from './state';

/** A start that some player hasn't acknowledged by this long before it is called off. */
const ACKNOWLEDGE_MS = 250;

const allAreSynced = (host: MindHost): boolean =>
  playerIds(host).every((seat) => {
    const contact = host.contacts.get(seat);
    return contact !== undefined && isSynced(contact.clock);
  });

export function startCountdown(host: MindHost, { game, raised }: Paused, now: number): void {
  if (!allAreHere(host) || !allAreSynced(host)) return;
  const { countdownSeconds, pulseMs } = optionsOf(host.state);
  const players = playerIds(host);
  const run = newRun(now + countdownSeconds * 1000, now, players, raised);
  host.state.phase = { name: 'running', game, run };
  requireAck(host);
  game.forgivable = false;
  // Alone, nobody can go wrong.
  game.assisted ||= pulseMs !== null || players.length < MIN_PLAYERS;
}

/** Applies presses stamped after the run's end, and says in the pause whose went back. */
export function settleLate(host: MindHost, presses: Press[], random: Random): void {
  const { phase } = host.state;
  if (!('pause' in phase)) return;
  if (phase.name !== 'ended') {
    const returned = standInOrder(phase.game, presses);
    if (phase.late) phase.late.presses = returned;
    phase.pause = { ...phase.pause, returned: [...new Set(returned.map(({ seat }) => seat))] };
  }
  finishLevelIfOver(host, phase.game, phase.pause, random);
}

interface RunEnd {
  at: number;
  pause: Pause;
  /** False after a fault, when a stamp that comes later can't be trusted. */
  takesLatePresses: boolean;
}

/** Gives the verdict on everything stamped up to the end, and pauses. */
function closeRun(host: MindHost, { game, run }: Running, end: RunEnd, random: Random): void {
  const verdict = judge(game, run.presses, end.at);
  const [mistake] = verdict.mistake;
  const late = end.takesLatePresses ? { runId: host.state.runId, presses: [] } : null;
  const { pause } = end;
  if (mistake) {
    noteProgress(host);
    stopFor(host, game, pauseOf('mistake', mistake.seat, verdict.mistake), { late });
  } else if (pause.reason === 'star') {
    enter(host, { name: 'throwing', game, pause, picks: new Map(), late });
  } else {
    stopFor(host, game, pause, { late, raised: pause.reason === 'stop' ? run.raised : [] });
  }
  settleLate(host, verdict.late, random);
}

/** Pauses for a fault. Only presses that every seat has promised past can cost a life. */
export function interrupt(
  host: MindHost,
  reason: Pause['reason'],
  seat: SeatId,
  random: Random,
): void {
  const { phase } = host.state;
  if (phase.name === 'running') {
    const end = {
      at: cutShortAt(phase.run),
      pause: pauseOf(reason, seat),
      takesLatePresses: false,
    };
    closeRun(host, phase, end, random);
  } else if (phase.name === 'paused' && phase.ready.length > 0) {
    enter(host, { ...phase, ready: [] });
  }
}

/** Returns when the run next needs looking at. */
export function advanceRun(host: MindHost, running: Running, { now, random }: Io): number {
  const { run, game } = running;
  const ending = certainEnding(run, game);
  if (ending) {
    const pause = pauseOf(ending.cause === 'emptied' ? 'deal' : ending.cause, ending.seat);
    closeRun(host, running, { at: ending.at, pause, takesLatePresses: true }, random);
    return Infinity;
  }
  const slow = slowToAck(host);
  if (slow === undefined) return now < run.startAt ? run.startAt : Infinity;
  if (now < run.startAt - ACKNOWLEDGE_MS) return run.startAt - ACKNOWLEDGE_MS;
  interrupt(host, 'silence', slow, random);
  return Infinity;
}

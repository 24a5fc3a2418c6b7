import type { Stamped } from '../../../room/commands';
import { findSeat } from '../../../room/host/state';
import type { Io } from '../../../room/io';
import type { SeatId } from '../../../room/view';
import type { MindCommand } from '../commands';
import { MIN_PLAYERS } from '../rules/modes';
import { dealIn } from './deals';
import { advanceHoldup, askToGoOn } from './holdups';
import { applyHostCommand } from './host-commands';
import { applyPlayerCommand } from './player-commands';
import { advanceRun } from './runs';
import { gameOf, type MindHost } from './state';
import { advanceEnding, advancePause, advanceStar } from './votes';

export function apply(host: MindHost, seat: SeatId, stamped: Stamped<MindCommand>, io: Io): void {
  const { command, at } = stamped;
  const contact = host.contacts.get(seat);
  if (!('run' in command)) {
    if (seat === host.room.hostSeat) applyHostCommand(host, command, io);
  } else if (command.type === 'goOn') {
    askToGoOn(host, seat, command, io);
  } else if (contact && findSeat(host, seat)?.watching === false) {
    applyPlayerCommand(host, seat, contact, { command, at }, io);
  }
}

function advancePhase(host: MindHost, io: Io): number {
  // Someone left alone at the table needn't ask for company to be dealt in.
  if ((gameOf(host.state)?.hands.length ?? MIN_PLAYERS) < MIN_PLAYERS) dealIn(host, io.random);
  const { phase } = host.state;
  if (phase.name === 'running') return advanceRun(host, phase, io);
  if (phase.name === 'paused') advancePause(host, phase, io);
  if (phase.name === 'throwing') advanceStar(host, phase, io.random);
  if (phase.name === 'ended') advanceEnding(host, phase, io);
  return Infinity;
}

/** Moves the game on as far as what is known allows. Returns when it next needs looking at. */
export const advance = (host: MindHost, io: Io): number =>
  Math.min(advancePhase(host, io), advanceHoldup(host, io));

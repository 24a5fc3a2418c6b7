import type { Stamped } from '../../../room/commands';
import { swapSeats } from '../../../room/host/seats';
import { findSeat } from '../../../room/host/state';
import type { Io } from '../../../room/io';
import type { SeatId } from '../../../room/view';
import type { MindCommand } from '../commands';
import { dismissPlayer } from '../rules/game';
import { MIN_PLAYERS } from '../rules/modes';
import { dealIn, finishLevelIfOver } from './deals';
import { applyHostCommand } from './host-commands';
import { applyPlayerCommand } from './player-commands';
import { advanceRun, interrupt } from './runs';
import { gameOf, type MindHost, pauseOf, stopFor } from './state';
import { advanceEnding, advancePause, advanceStar } from './votes';

export function apply(host: MindHost, seat: SeatId, stamped: Stamped<MindCommand>, io: Io): void {
  const { command, at } = stamped;
  const contact = host.contacts.get(seat);
  if (!('run' in command)) {
    if (seat === host.room.hostSeat) applyHostCommand(host, command, io);
  } else if (contact && findSeat(host, seat)?.watching === false) {
    applyPlayerCommand(host, seat, contact, { command, at }, io);
  }
}

/** Moves the game on as far as what is known allows. Returns when it next needs looking at. */
export function advance(host: MindHost, io: Io): number {
  // Someone left alone at the table needn't ask for company to be dealt in.
  if ((gameOf(host.state)?.hands.length ?? MIN_PLAYERS) < MIN_PLAYERS) dealIn(host, io.random);
  const { phase } = host.state;
  if (phase.name === 'running') return advanceRun(host, phase, io);
  if (phase.name === 'paused') advancePause(host, phase, io);
  if (phase.name === 'throwing') advanceStar(host, phase, io.random);
  if (phase.name === 'ended') advanceEnding(host, phase, io);
  return Infinity;
}

/** A player's cards go to the heir, or are set aside for free. */
export function unseat(host: MindHost, seat: SeatId, heir: SeatId | null, { random }: Io): void {
  interrupt(host, pauseOf('left', seat), random);
  swapSeats(host, seat, heir);
  const { phase } = host.state;
  if (phase.name !== 'paused' && phase.name !== 'throwing') return;
  const { game } = phase;
  for (const hand of game.hands) if (heir !== null && hand.seat === seat) hand.seat = heir;
  const pause = pauseOf('left', seat, dismissPlayer(game, seat));
  const forgiving = 'forgiving' in phase ? phase.forgiving.filter((voter) => voter !== seat) : [];
  stopFor(host, game, pause, { forgiving });
  finishLevelIfOver(host, game, pause, random);
}

import { MIN_PLAYERS } from '../../games/mind/rules/modes';
import { rulesFor } from '../../games/mind/rules/options';
import type { HostCommand } from '../commands';
import { MAX_SEATS } from '../limits';
import type { Step } from '../step';
import { dealIn, returnToLobby, startGame } from './deals';
import { addBot, findSeat, inviteBot, letGo, remove, unseat } from './roster';
import { type Host, nextTurn, playersOf, presenceOf } from './state';

/** Low enough that nobody waits long. */
const WARMUP_CARDS = { from: 6, count: 25 };

function setWarmup(host: Host, on: boolean, { now, random }: Step): void {
  const card = WARMUP_CARDS.from + Math.floor(random() * WARMUP_CARDS.count);
  const startAt = now + host.table.options.countdownSeconds * 1000;
  host.warmup = on ? { card, startAt, presses: new Map() } : null;
  nextTurn(host);
}

function actOnSeat(host: Host, command: Extract<HostCommand, { seat: number }>, step: Step): void {
  const { table } = host;
  const seat = findSeat(host, command.seat);
  if (!seat || seat.id === table.hostSeat) return;
  if (command.type === 'remove') {
    remove(host, seat, step);
    return;
  }
  // The rest is for a player whom the table is waiting for.
  if (presenceOf(host, seat.id) === 'here') return;
  if (!table.game) {
    letGo(host, seat, step);
    return;
  }
  if (seat.watching) return;
  if (command.type === 'goOnWithout') {
    unseat(host, seat, null, step);
    return;
  }
  if (command.type === 'handToBot') {
    if (table.seats.length < MAX_SEATS) unseat(host, seat, addBot(host, command.skill), step);
    return;
  }
  const heir = findSeat(host, command.watcher);
  if (heir?.watching) unseat(host, seat, heir, step);
}

/** What only the host's own seat may do. */
export function applyHostAct(host: Host, command: HostCommand, step: Step): void {
  const { table } = host;
  const inLobby = !table.game && !table.tracker;
  switch (command.type) {
    case 'setOptions':
      table.options = command.options;
      return;
    case 'lock':
      table.locked = command.locked;
      return;
    case 'start': {
      const players = playersOf(host).length;
      if (inLobby && players >= MIN_PLAYERS)
        startGame(host, rulesFor(table.options, players), step.random);
      return;
    }
    case 'toLobby':
      returnToLobby(host);
      return;
    case 'warmup':
      if (inLobby) setWarmup(host, command.on, step);
      return;
    case 'addBot':
      if (!table.tracker) inviteBot(host, command.skill, step);
      return;
    case 'dealIn':
      dealIn(host, step.random);
      return;
    default:
      actOnSeat(host, command, step);
      return;
  }
}

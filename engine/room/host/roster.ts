import type { Skill } from '../../games/mind/bots/skills';
import { dismissPlayer } from '../../games/mind/rules/game';
import { MAX_PLAYERS } from '../../games/mind/rules/modes';
import type { SeatId } from '../../games/mind/rules/moves';
import { newRateLimit } from '../../rate-limit';
import { newClock } from '../clock';
import { seatKey } from '../identity';
import { COMMAND_RATE, MAX_BANNED, MAX_SEATS } from '../limits';
import type { Hello, Refusal } from '../messages';
import { uniqueName } from '../names';
import type { LinkId, Step } from '../step';
import { finishLevelIfOver, freeColour, seatWatcher } from './deals';
import { interrupt } from './runs';
import {
  type Contact,
  type Host,
  liveGame,
  pauseFor,
  presenceOf,
  type Seat,
  type Table,
} from './state';

const BOT_NAMES = ['Pip', 'Moss', 'Wren', 'Fig', 'Nova', 'Otto', 'Juno'];

export const findSeat = ({ table }: Host, id: SeatId): Seat | undefined =>
  table.seats.find((seat) => seat.id === id);

export function addSeat(
  table: Table,
  { name, key, bot }: Pick<Seat, 'name' | 'key' | 'bot'>,
): Seat {
  const seat: Seat = {
    id: table.nextSeat++,
    name: uniqueName(
      name,
      table.seats.map((other) => other.name),
    ),
    colour: freeColour(table.seats),
    watching: table.game !== null,
    key,
    bot,
  };
  table.seats.push(seat);
  return seat;
}

function hangUp(host: Host, id: SeatId, step: Step): void {
  const contact = host.contacts.get(id);
  if (contact) step.close(contact.link);
  host.contacts.delete(id);
  host.changed = true;
}

function forgetSeat(host: Host, id: SeatId, step: Step): void {
  hangUp(host, id, step);
  host.table.seats = host.table.seats.filter((seat) => seat.id !== id);
}

/**
 * Whether one more fits. A player who is gone keeps their seat but not their place in the count, so
 * that someone can come to take their cards.
 */
function makeRoom(host: Host, step: Step): boolean {
  const { seats, game } = host.table;
  const absent = seats.filter(({ id }) => presenceOf(host, id) === 'offline');
  if (seats.length - absent.length >= MAX_PLAYERS) return false;
  if (seats.length < (game ? MAX_SEATS : MAX_PLAYERS)) return true;
  const spare = absent.find((seat) => seat.watching || !game);
  if (spare) forgetSeat(host, spare.id, step);
  return spare !== undefined;
}

export function addBot(host: Host, skill: Skill): Seat {
  const { table } = host;
  const name = BOT_NAMES.find((name) => table.seats.every((seat) => seat.name !== name)) ?? 'Bot';
  return addSeat(table, { name, key: null, bot: skill });
}

export function inviteBot(host: Host, skill: Skill, step: Step): void {
  if (makeRoom(host, step)) addBot(host, skill);
}

/** Gives a seat a new connection. Its clock is unknown, so a run can't go on. */
export function connectSeat(
  host: Host,
  seat: Seat,
  { link, remote }: Pick<Contact, 'link' | 'remote'>,
  { now, random }: Step,
): void {
  if (!seat.watching) interrupt(host, 'silence', seat.id, random);
  host.contacts.set(seat.id, {
    link,
    remote,
    relayed: false,
    presence: 'here',
    heardAt: now,
    echo: -Infinity,
    clock: newClock(),
    frozen: null,
    promisedAt: -Infinity,
    acked: 0,
    rateLimit: newRateLimit(COMMAND_RATE, now),
    seen: 0,
    delayMs: null,
  });
  host.gathering?.awaited.delete(seat.id);
  host.deedText = '';
  host.changed = true;
}

export function refuse(link: LinkId, reason: Refusal, step: Step): void {
  step.send(link, { type: 'refused', reason }, true);
  step.close(link);
}

function admitGuest(host: Host, { token, name }: Hello, step: Step): Seat | Refusal {
  const { table } = host;
  const key = seatKey(token);
  if (table.banned.includes(key)) return 'removed';
  const known = table.seats.find((seat) => seat.key === key);
  if (known) return known.id === table.hostSeat ? 'replaced' : known;
  if (table.locked) return 'locked';
  return makeRoom(host, step) ? addSeat(table, { name, key, bot: null }) : 'full';
}

/** Seats a guest, or turns it away. A seat's newest connection wins. */
export function greet(host: Host, link: LinkId, peer: string, hello: Hello, step: Step): void {
  // This guest has known a later host, who will claim the code.
  if (hello.epoch > host.table.epoch) {
    step.close(link);
    return;
  }
  const seat = admitGuest(host, hello, step);
  if (typeof seat === 'string') {
    refuse(link, seat, step);
    return;
  }

  const { session, attempt } = hello;
  const old = host.contacts.get(seat.id);
  if (old?.remote?.session === session) {
    if (old.remote.attempt > attempt) {
      step.close(link);
      return;
    }
    step.close(old.link);
  } else if (old) {
    refuse(old.link, 'replaced', step);
  }
  connectSeat(host, seat, { link, remote: { peer, session, attempt } }, step);
}

/** Makes a player a watcher. Their cards go to the heir, or are set aside for free. */
export function unseat(host: Host, seat: Seat, heir: Seat | null, { random }: Step): void {
  if (seat.watching) return;
  interrupt(host, 'left', seat.id, random);
  seat.watching = true;
  if (heir) seatWatcher(host, heir);
  host.changed = true;
  const game = liveGame(host);
  if (!game) return;
  host.late = null;
  host.raised = [];
  host.star = null;
  for (const hand of game.hands) if (heir && hand.seat === seat.id) hand.seat = heir.id;
  pauseFor(host, 'left', seat.id, dismissPlayer(game, seat.id));
  finishLevelIfOver(host, game, random);
}

/** In a game the name stays on the roster, since the cards set aside are shown with it. */
export function letGo(host: Host, seat: Seat, step: Step): void {
  // First, since their going can end the level, and the next deal seats every watcher who is here.
  hangUp(host, seat.id, step);
  unseat(host, seat, null, step);
  if (!host.table.game) forgetSeat(host, seat.id, step);
}

export function remove(host: Host, seat: Seat, step: Step): void {
  const { table } = host;
  const contact = host.contacts.get(seat.id);
  if (contact?.remote) refuse(contact.link, 'removed', step);
  if (seat.key) table.banned = [...table.banned, seat.key].slice(-MAX_BANNED);
  // The name may stay on the roster, but with no key, so that it gives no right to claim the table.
  seat.key = null;
  const keepsName = !seat.watching && !seat.bot;
  letGo(host, seat, step);
  if (!keepsName) forgetSeat(host, seat.id, step);
}

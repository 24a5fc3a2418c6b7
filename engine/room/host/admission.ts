import { newRateLimit } from '../../rate-limit';
import { type Clock, newClock } from '../clock';
import { seatKey } from '../identity';
import type { Io, LinkId } from '../io';
import { COMMAND_RATE } from '../limits';
import type { Hello, Refusal } from '../messages';
import { outranks, type Seat } from '../roster';
import { addSeat, clearSeat, letGo, makeRoomForNewcomer, withKey } from './seats';
import { type Contact, findSeat, type Host } from './state';

/** A guest who only reconnects has the same clock, though it may have slept meanwhile. */
function clockFor(host: Host, seat: Seat, session: string): Clock {
  const { clocks } = host;
  for (const id of clocks.keys()) if (!findSeat(host, id)) clocks.delete(id);
  const kept = clocks.get(seat.id);
  const clock = kept?.session === session ? { ...kept.clock, roundTripsMs: [] } : newClock();
  clocks.set(seat.id, { session, clock });
  return clock;
}

/** Gives a seat a new connection. What it pressed on the old one may be lost. */
export function connectSeat(
  host: Host,
  seat: Seat,
  { link, remote }: Pick<Contact, 'link' | 'remote'>,
  io: Io,
): void {
  if (!seat.watching) host.type.hands?.interrupt(host, seat.id, 'absent', io);
  host.contacts.set(seat.id, {
    link,
    remote,
    relayed: false,
    presence: 'here',
    heardAt: io.now,
    quietAt: -Infinity,
    backAt: -Infinity,
    isStalled: false,
    echo: -Infinity,
    clock: remote ? clockFor(host, seat, remote.session) : newClock(),
    frozen: null,
    promisedAt: -Infinity,
    acked: 0,
    rateLimit: newRateLimit(COMMAND_RATE, io.now),
    seen: 0,
    delayMs: null,
    sent: { acked: null, roster: null },
  });
  host.gathering?.awaited.delete(seat.id);
}

export function refuse(link: LinkId, reason: Refusal, io: Io): void {
  io.send(link, { type: 'refused', reason }, true);
  io.close(link);
}

function seatFor(host: Host, { token, name }: Hello, io: Io): Seat | Refusal {
  const { room } = host;
  const key = seatKey(token);
  if (room.banned.includes(key)) return 'removed';
  const known = room.seats.find((seat) => seat.key === key);
  if (known) return known.id === room.hostSeat ? 'replaced' : known;
  if (room.locked && !room.former.includes(key)) return 'locked';
  return makeRoomForNewcomer(host, io) ? addSeat(host, { name, key, bot: null }) : 'full';
}

/** Seats a guest, or turns it away. A seat's newest connection wins. */
export function greet(host: Host, link: LinkId, peer: string, hello: Hello, io: Io): void {
  // Whoever has known a further game waits for its host to claim the code, unless they only watch.
  const isWatcher =
    !hello.mayHost && host.room.seats.some(({ key }) => key === seatKey(hello.token));
  if (!isWatcher && outranks(hello.rank, host.room)) {
    io.close(link);
    return;
  }
  const seat = seatFor(host, hello, io);
  if (typeof seat === 'string') {
    refuse(link, seat, io);
    return;
  }
  const { session, attempt } = hello;
  const old = host.contacts.get(seat.id);
  if (old?.remote?.session === session) {
    if (old.remote.attempt > attempt) {
      io.close(link);
      return;
    }
    io.close(old.link);
  } else if (old) {
    refuse(old.link, 'replaced', io);
  }
  connectSeat(host, seat, { link, remote: { peer, session, attempt } }, io);
}

export function remove(host: Host, seat: Seat, io: Io): void {
  const contact = host.contacts.get(seat.id);
  if (contact?.remote) refuse(contact.link, 'removed', io);
  host.room.banned = withKey(host.room.banned, seat.key);
  // The name may stay on the roster, but with no key, so that it gives no right to claim the table.
  seat.key = null;
  const keepsName = !seat.watching && !seat.bot;
  letGo(host, seat, io);
  if (!keepsName) clearSeat(host, seat, io);
}

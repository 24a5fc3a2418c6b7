import { newBot, think } from '../bots/bot';
import { displayed } from '../room/guest/display';
import {
  advanceGuest,
  answer,
  guestWakeAt,
  hearHost,
  newGuest,
  relink,
  submit,
} from '../room/guest/guest';
import { advanceHost, hearGuest } from '../room/host/host';
import { connectSeat } from '../room/host/roster';
import type { LinkId } from '../room/step';
import type { SeatId } from '../rules/moves';
import type { BotSeat, Hosting, Session, Turn } from './state';
import { hearUplink } from './uplink';

// The host's own seat and its bots are guests like any other, on links that never leave the device.

const linkOf = (seat: SeatId): LinkId => -1 - seat;
const seatOf = (link: LinkId): SeatId => -1 - link;

function connectLocalSeats(session: Session, { host, bots }: Hosting, turn: Turn): void {
  for (const seat of host.table.seats) {
    if ((!seat.bot && seat.id !== host.table.hostSeat) || host.contacts.has(seat.id)) continue;
    const link = linkOf(seat.id);
    const guest = seat.bot ? newGuest(turn.now) : session.guest;
    if (seat.bot)
      bots.set(seat.id, { bot: newBot(seat.bot, turn.random), guest, wakeAt: Infinity });
    relink(guest, link, turn.now);
    connectSeat(host, seat, { link, remote: null }, turn.asHost);
  }
  for (const seat of bots.keys()) if (!host.contacts.has(seat)) bots.delete(seat);
}

function deliver(session: Session, { host, bots }: Hosting, turn: Turn): void {
  for (const { link, to, message } of turn.local.splice(0)) {
    const bot = bots.get(seatOf(link));
    if (to === 'host') {
      hearGuest(host, link, message, turn.asHost);
    } else if (bot) {
      const question = hearHost(bot.guest, message, turn.asSeat);
      if (question) answer(bot.guest, question, true, turn.asSeat);
    } else if (link === session.guest.link) {
      hearUplink(session, message, turn);
    }
  }
}

function advanceBot(seat: BotSeat, { now, random, asSeat }: Turn): number {
  const { bot, guest } = seat;
  while (guest.changed || now >= seat.wakeAt) {
    guest.changed = false;
    const seen = displayed(guest, now);
    const thought = seen && think(bot, seen, now, random);
    seat.wakeAt = thought?.wakeAt ?? Infinity;
    if (thought?.act) submit(guest, thought.act, now, asSeat);
  }
  return Math.min(seat.wakeAt, guestWakeAt(guest));
}

export function noticeBotTime({ bots }: Hosting, turn: Turn): void {
  for (const { guest } of bots.values()) advanceGuest(guest, turn.asSeat);
}

/** One round between the host and the seats on its device. Returns when the next is due. */
export function advanceLocalSeats(session: Session, hosting: Hosting, turn: Turn): number {
  deliver(session, hosting, turn);
  connectLocalSeats(session, hosting, turn);
  let wakeAt = advanceHost(hosting.host, turn.asHost);
  for (const bot of hosting.bots.values()) wakeAt = Math.min(wakeAt, advanceBot(bot, turn));
  return wakeAt;
}

import { newBot, think } from '../games/mind/bots/bot';
import type { SeatId } from '../games/mind/rules/moves';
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
import { hearFromHost } from './host-link';
import type { BotSeat, Context, Hosting, Session } from './state';

// The host's own seat and its bots are guests like any other, on links that never leave the client.

const linkOf = (seat: SeatId): LinkId => -1 - seat;
const seatOf = (link: LinkId): SeatId => -1 - link;

function connectLocalSeats(session: Session, { host, bots }: Hosting, context: Context): void {
  for (const seat of host.table.seats) {
    if ((!seat.bot && seat.id !== host.table.hostSeat) || host.contacts.has(seat.id)) continue;
    const link = linkOf(seat.id);
    const guest = seat.bot ? newGuest(context.now) : session.guest;
    if (seat.bot)
      bots.set(seat.id, { bot: newBot(seat.bot, context.random), guest, wakeAt: Infinity });
    relink(guest, link, context.now);
    connectSeat(host, seat, { link, remote: null }, context.asHost);
  }
  for (const seat of bots.keys()) if (!host.contacts.has(seat)) bots.delete(seat);
}

function deliver(session: Session, { host, bots }: Hosting, context: Context): void {
  for (const { link, to, message } of context.local.splice(0)) {
    const bot = bots.get(seatOf(link));
    if (to === 'host') {
      hearGuest(host, link, message, context.asHost);
    } else if (bot) {
      const question = hearHost(bot.guest, message, context.asSeat);
      if (question) answer(bot.guest, question, true, context.asSeat);
    } else if (link === session.guest.link) {
      hearFromHost(session, message, context);
    }
  }
}

function advanceBot(seat: BotSeat, { now, random, asSeat }: Context): number {
  const { bot, guest } = seat;
  while (guest.changed || now >= seat.wakeAt) {
    guest.changed = false;
    const seen = displayed(guest, now);
    const thought = seen && think(bot, seen, now, random);
    seat.wakeAt = thought?.wakeAt ?? Infinity;
    if (thought?.command) submit(guest, thought.command, now, asSeat);
  }
  return Math.min(seat.wakeAt, guestWakeAt(guest));
}

export function noticeBotTime({ bots }: Hosting, context: Context): void {
  for (const { guest } of bots.values()) advanceGuest(guest, context.asSeat);
}

/** One round between the host and the seats on its client. Returns when the next is due. */
export function advanceLocalSeats(session: Session, hosting: Hosting, context: Context): number {
  deliver(session, hosting, context);
  connectLocalSeats(session, hosting, context);
  let wakeAt = advanceHost(hosting.host, context.asHost);
  for (const bot of hosting.bots.values()) wakeAt = Math.min(wakeAt, advanceBot(bot, context));
  return wakeAt;
}

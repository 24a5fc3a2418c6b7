import { dequal } from 'dequal/lite';
import type { Io } from '../io';
import type { RosterMessage, ViewMessage } from '../messages';
import type { Roster } from '../roster';
import { type RoomSeat, type SeatId, successorsOf, type Table } from '../view';
import { type Contact, frozenOffset, type Host, playersOf } from './state';

// Each view lists what may be seen. Nothing of the host's is spread into one.

export function tableOf(host: Host, now: number): Table {
  const { locked, hostSeat, progress } = host.room;
  const seats = host.room.seats.map(({ id, name, colour, bot, watching }): RoomSeat => {
    const { presence = 'offline', delayMs = null, relayed = false } = host.contacts.get(id) ?? {};
    return { id, name, colour, bot, watching, presence, delayMs, relayed };
  });
  return host.type.table(host, { locked, hostSeat, progress, seats }, now);
}

/** The table on one seat's clock, with that seat's hand. */
function viewFor(host: Host, me: SeatId, contact: Contact, table: Table): ViewMessage {
  const { startAt } = table;
  const offset = startAt === null ? null : frozenOffset(contact, startAt);
  return {
    type: 'view',
    seq: host.seq,
    acked: contact.acked,
    me,
    hand: host.type.hands?.of(host.state, me) ?? [],
    table: { ...table, startAt: startAt === null || offset === null ? null : startAt + offset },
  };
}

function rosterOf(host: Host): Roster {
  const { epoch, hostToken, seats, nextSeat, banned, former, needsAdmission, members } = host.room;
  const peers = playersOf(host).flatMap(({ id }) => {
    const contact = host.contacts.get(id);
    return contact?.remote ? [{ seat: id, link: contact.link, peer: contact.remote.peer }] : [];
  });
  const copies = seats.map((seat) => ({ ...seat }));
  return {
    epoch,
    hostToken,
    seats: copies,
    nextSeat,
    banned,
    former,
    needsAdmission,
    members,
    peers,
  };
}

/** Only those who may succeed the host are trusted with the means to. */
function sendRoster(host: Host, table: Table, io: Io): void {
  const [roster, log] = [rosterOf(host), host.type.log?.(host.state) ?? null];
  const message: RosterMessage = { type: 'roster', seq: host.seq, roster, log };
  for (const seat of [table.hostSeat, ...successorsOf(table)]) {
    const contact = host.contacts.get(seat);
    const sent = contact?.sent.roster;
    if (!contact || (sent && dequal(sent.roster, roster) && dequal(sent.log, log))) continue;
    contact.sent.roster = message;
    io.send(contact.link, message, true);
  }
}

const awaitsView = ({ acked, sent }: Contact): boolean => acked !== sent.acked;

/** Whether a seat has come, gone, spoken or changed its connection since the last views. */
function haveSeatsChanged({ room, table, contacts }: Host): boolean {
  if (room.seats.length !== table?.seats.length) return true;
  return table.seats.some(({ id, watching, presence, delayMs, relayed }, index) => {
    const contact = contacts.get(id);
    if (room.seats[index]?.id !== id || room.seats[index].watching !== watching) return true;
    if (!contact) return presence !== 'offline' || delayMs !== null || relayed;
    const isShown = contact.delayMs === delayMs && contact.relayed === relayed;
    return !isShown || contact.presence !== presence || awaitsView(contact);
  });
}

/** Sends a view to every seat whose own is out of date. Most events are pongs, and change none. */
export function sendViews(host: Host, isGameDue: boolean, io: Io): void {
  const needsAck = host.ackSeq > host.seq;
  if (!needsAck && !isGameDue && !haveSeatsChanged(host)) return;
  const table = tableOf(host, io.now);
  const isNew = needsAck || !dequal(table, host.table);
  if (!isNew && ![...host.contacts.values()].some(awaitsView)) return;
  const urgent = needsAck || table.startAt !== host.table?.startAt;
  host.table = table;
  host.unsaved = true;
  host.seq += 1;
  for (const [seat, contact] of host.contacts) {
    if (!isNew && !awaitsView(contact)) continue;
    contact.sent.acked = contact.acked;
    io.send(contact.link, viewFor(host, seat, contact, table), urgent);
  }
  sendRoster(host, table, io);
}

import type { Io } from '../io';
import { QUIET_MS, SILENCE_MS } from '../limits';
import type { Presence, SeatId } from '../view';
import { type Contact, type Host, playerIds } from './state';

/** Several pings' worth, so that links which were cut together are all past it together. */
const UNHEARD_MS = 1000;

export function setPresence(
  host: Host,
  seat: SeatId,
  contact: Contact,
  presence: Presence,
  io: Io,
): void {
  if (contact.presence === presence) return;
  contact.presence = presence;
  if (presence !== 'here' && playerIds(host).includes(seat))
    host.type.hands?.interrupt(host, seat, 'absent', io);
}

export const isQuiet = ({ quietAt, heardAt }: Contact): boolean => quietAt > heardAt;

/** A silence can still explain what arrives just after it, and nothing later. */
export function noteHeard(contact: Contact, now: number): void {
  if (isQuiet(contact)) contact.backAt = now;
  else if (now > contact.backAt + UNHEARD_MS) contact.quietAt = -Infinity;
  contact.heardAt = now;
}

/** When a seat that stays unheard next becomes quiet, or offline. */
export function silenceDueAt(contact: Contact): number {
  if (contact.presence === 'offline') return Infinity;
  return contact.heardAt + (isQuiet(contact) ? SILENCE_MS : QUIET_MS);
}

/** The host has itself stood still, or has lost several guests at once. */
function isCutOff({ contacts, pingedAt }: Host, now: number): boolean {
  const guests = [...contacts.values()].filter(
    ({ remote, heardAt }) => remote && now - heardAt < QUIET_MS + UNHEARD_MS,
  );
  const areAllUnheard = guests.every(({ heardAt }) => now - heardAt > UNHEARD_MS);
  return now - pingedAt > UNHEARD_MS || (guests.length > 1 && areAllUnheard);
}

/** Comes before any message is read, since after a freeze the waiting ones would hide the gap. */
export function noticeSilence(host: Host, io: Io): void {
  const { now } = io;
  for (const contact of host.contacts.values()) {
    if (isQuiet(contact) || now < silenceDueAt(contact)) continue;
    contact.quietAt = now;
    host.silenceAt = now;
    if (isCutOff(host, now)) host.cutOffAt = now;
  }
  for (const [seat, contact] of host.contacts)
    if (now >= silenceDueAt(contact)) setPresence(host, seat, contact, 'offline', io);
}

/** Whose connection caused this seat's last silence: its own, or the host's. */
export function causeOfSilence({ contacts, cutOffAt, room }: Host, seat: SeatId): SeatId {
  const quietAt = contacts.get(seat)?.quietAt ?? -Infinity;
  return Math.abs(cutOffAt - quietAt) < UNHEARD_MS ? room.hostSeat : seat;
}

import type { Io } from '../io';
import { MAX_PLAYERS, MAX_REMEMBERED, MAX_SEATS } from '../limits';
import { uniqueName } from '../names';
import type { Seat } from '../roster';
import type { Skill } from '../skills';
import type { SeatId } from '../view';
import { areHandsDealt, type Host, playersOf, presenceOf } from './state';

const BOT_NAMES = ['Pip', 'Moss', 'Wren', 'Fig', 'Nova', 'Otto', 'Juno'];
const COLOURS = Array.from({ length: MAX_PLAYERS }, (_, colour) => colour);

const freeColour = (others: readonly Seat[]): number =>
  COLOURS.find((colour) => others.every((seat) => seat.colour !== colour)) ?? 0;

export const withKey = (keys: readonly string[], key: string | null): string[] =>
  [...keys.filter((other) => other !== key), ...(key ? [key] : [])].slice(-MAX_REMEMBERED);

export function nameFor({ room }: Host, id: SeatId, typed: string): string {
  const taken = room.seats.filter((seat) => seat.id !== id).map(({ name }) => name);
  return uniqueName(typed, taken);
}

/** A person keeps the colour that they have, and a bot swaps. */
export function chooseColour({ room }: Host, seat: Seat, colour: number): void {
  const holders = room.seats.filter((other) => other.colour === colour);
  if (holders.some(({ bot }) => !bot)) return;
  for (const bot of holders) bot.colour = seat.colour;
  seat.colour = colour;
}

export function addSeat(host: Host, { name, key, bot }: Pick<Seat, 'name' | 'key' | 'bot'>): Seat {
  const { room } = host;
  const id = room.nextSeat++;
  const seat: Seat = {
    id,
    name: nameFor(host, id, name),
    colour: freeColour(room.seats),
    watching: areHandsDealt(host),
    key,
    bot,
  };
  room.seats.push(seat);
  return seat;
}

export function addBot(host: Host, skill: Skill): Seat {
  const { seats } = host.room;
  const name = BOT_NAMES.find((name) => seats.every((seat) => seat.name !== name)) ?? 'Bot';
  return addSeat(host, { name, key: null, bot: skill });
}

/** For a seat with no connection left. */
function forget({ room }: Host, seat: Seat): void {
  room.seats = room.seats.filter((other) => other !== seat);
  room.former = withKey(room.former, seat.key);
}

function disconnect(host: Host, { id }: Seat, io: Io): void {
  const contact = host.contacts.get(id);
  if (contact) io.close(contact.link);
  host.contacts.delete(id);
}

export function clearSeat(host: Host, seat: Seat, io: Io): void {
  disconnect(host, seat, io);
  forget(host, seat);
}

/** Forgets the watchers who have gone, which includes players that the table went on without. */
export function dropAbsentWatchers(host: Host): void {
  for (const seat of host.room.seats) {
    if (seat.watching && !host.contacts.has(seat.id)) forget(host, seat);
  }
}

const absentSeats = (host: Host): Seat[] =>
  host.room.seats.filter(({ id }) => presenceOf(host, id) === 'offline');

/** Whether one more name fits, if need be in place of an absentee who holds no cards. */
export function makeRoomForName(host: Host, io: Io): boolean {
  const isDealt = areHandsDealt(host);
  if (host.room.seats.length < (isDealt ? MAX_SEATS : MAX_PLAYERS)) return true;
  const spare = absentSeats(host).find((seat) => seat.watching || !isDealt);
  if (spare) clearSeat(host, spare, io);
  return spare !== undefined;
}

/** A player who is gone keeps their seat but isn't counted, so that someone can take their cards. */
export const makeRoomForNewcomer = (host: Host, io: Io): boolean =>
  host.room.seats.length - absentSeats(host).length < MAX_PLAYERS && makeRoomForName(host, io);

export function seatWatcher(host: Host, watcher: Seat): void {
  const players = playersOf(host);
  if (players.some(({ colour }) => colour === watcher.colour)) watcher.colour = freeColour(players);
  watcher.watching = false;
}

/** The watchers who are here, as far as they fit among `mostPlayers`. */
export function seatableWatchers(host: Host, mostPlayers: number): Seat[] {
  return host.room.seats
    .filter((seat) => seat.watching && presenceOf(host, seat.id) === 'here')
    .slice(0, Math.max(0, mostPlayers - playersOf(host).length));
}

export function seatWatchers(host: Host, mostPlayers: number): void {
  for (const watcher of seatableWatchers(host, mostPlayers)) seatWatcher(host, watcher);
}

/** Makes a player a watcher, and gives their place to the heir if there is one. */
export function swapSeats(host: Host, player: SeatId, heir: SeatId | null): void {
  for (const seat of host.room.seats) if (seat.id === player) seat.watching = true;
  for (const seat of host.room.seats) if (seat.id === heir) seatWatcher(host, seat);
}

/** With hands dealt the name stays on the roster, since the cards set aside are shown with it. */
export function letGo(host: Host, seat: Seat, io: Io): void {
  // First, since their going can bring a new deal, which seats every watcher who is here.
  disconnect(host, seat, io);
  if (!areHandsDealt(host)) forget(host, seat);
  else if (!seat.watching) host.type.hands?.unseat(host, seat.id, null, io);
}

/** Someone who leaves of their own accord is a newcomer the next time, whom a lock keeps out. */
export function hearGoodbye(host: Host, seat: Seat, io: Io): void {
  letGo(host, seat, io);
  host.room.former = host.room.former.filter((key) => key !== seat.key);
}

import { deal, endLevelIfOver, type Game, newGame } from '../../games/mind/rules/game';
import { MAX_PLAYERS } from '../../games/mind/rules/modes';
import type { Rules } from '../../games/mind/rules/options';
import type { Random } from '../../random';
import {
  type Host,
  liveGame,
  nextTurn,
  pauseFor,
  playerIds,
  playersOf,
  presenceOf,
  type Seat,
} from './state';

const COLOURS = Array.from({ length: MAX_PLAYERS }, (_, colour) => colour);

export const freeColour = (others: readonly Seat[]): number =>
  COLOURS.find((colour) => others.every((seat) => seat.colour !== colour)) ?? 0;

export function seatWatcher(host: Host, watcher: Seat): void {
  const players = playersOf(host);
  if (players.some(({ colour }) => colour === watcher.colour)) watcher.colour = freeColour(players);
  watcher.watching = false;
}

/** The watchers who are here, as far as the deck has cards for them up to the last level. */
function seatableWatchers(host: Host, rules: Rules | null): Seat[] {
  const dealable = rules ? Math.floor(rules.deckSize / rules.lastLevel) : MAX_PLAYERS;
  const room = Math.min(MAX_PLAYERS, dealable) - playersOf(host).length;
  return host.table.seats
    .filter((seat) => seat.watching && presenceOf(host, seat.id) === 'here')
    .slice(0, Math.max(0, room));
}

export function seatWatchers(host: Host, rules: Rules | null): void {
  for (const watcher of seatableWatchers(host, rules)) seatWatcher(host, watcher);
}

/** Drops the votes and presses that were about the cards held until now. */
function forgetHands(host: Host): void {
  host.raised = [];
  host.star = null;
  host.late = null;
}

export function dealLevel(host: Host, game: Game, random: Random): void {
  seatWatchers(host, game.rules);
  deal(game, playerIds(host), random);
  forgetHands(host);
}

/** Forgets the watchers who have gone, which includes players that the table went on without. */
function dropAbsentWatchers({ table, contacts }: Host): void {
  table.seats = table.seats.filter((seat) => !seat.watching || contacts.has(seat.id));
}

export function startGame(host: Host, rules: Rules, random: Random): Game {
  const game = newGame(rules, random);
  host.table.game = game;
  host.warmup = null;
  host.forgiving = [];
  dropAbsentWatchers(host);
  dealLevel(host, game, random);
  pauseFor(host, 'deal');
  return game;
}

export function returnToLobby(host: Host): void {
  host.table.game = null;
  host.table.pause = null;
  dropAbsentWatchers(host);
  forgetHands(host);
  nextTurn(host);
}

/** Call whenever cards have left hands. Returns whether that ended the level. */
export function finishLevelIfOver(host: Host, game: Game, random: Random): boolean {
  if (!endLevelIfOver(game)) return false;
  if (game.outcome) forgetHands(host);
  else dealLevel(host, game, random);
  nextTurn(host);
  return true;
}

/** The game, if nothing has been played at this level and a new deal would seat a watcher. */
export function gameToDealIn(host: Host): Game | null {
  const game = liveGame(host);
  if (!game || host.run || game.moves.some(({ kind }) => kind !== 'left')) return null;
  return seatableWatchers(host, game.rules).length > 0 ? game : null;
}

export function dealIn(host: Host, random: Random): void {
  const game = gameToDealIn(host);
  if (!game) return;
  dealLevel(host, game, random);
  pauseFor(host, 'deal');
}

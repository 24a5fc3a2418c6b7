import { judge, standInOrder } from '../../games/mind/referee/referee';
import { cutShortAt } from '../../games/mind/referee/run';
import { deal, newGame } from '../../games/mind/rules/game';
import type { SeatId } from '../../games/mind/rules/moves';
import { DEFAULT_OPTIONS } from '../../games/mind/rules/options';
import { newTracker, reopenTracker, type Tracker } from '../../games/tracker/tracker';
import { type Random, randomSecret } from '../../random';
import { seatKey } from '../identity';
import type { Claim, Roster } from '../messages';
import type { PublicView } from '../view';
import { finishLevelIfOver } from './deals';
import { newHost } from './host';
import { addSeat } from './roster';
import {
  type Host,
  liveGame,
  nextTurn,
  pauseFor,
  playerIds,
  presenceOf,
  type Table,
} from './state';

/** How long a new host waits, once it has the code, for the other players to find it. */
const GATHER_MS = 8000;

export function foundTable(
  name: string,
  token: string,
  tracker: Tracker | null,
  random: Random,
): Host {
  const table: Table = {
    epoch: 0,
    doorToken: randomSecret(random),
    seats: [],
    nextSeat: 0,
    banned: [],
    hostSeat: 0,
    locked: false,
    options: DEFAULT_OPTIONS,
    runId: 0,
    pause: null,
    game: null,
    tracker,
  };
  addSeat(table, { name, key: seatKey(token), bot: null });
  return newHost(table);
}

/** The table to save: as it would stand if the host fell silent now. */
export function durableTable({ table, run }: Host): Table {
  if (!run || !table.game) return table;
  const game = { ...table.game, hands: table.game.hands.map((hand) => ({ ...hand })) };
  const endAt = cutShortAt(run);
  standInOrder(game, judge(game, run.presses, endAt).late);
  return {
    ...table,
    game,
    pause: { reason: 'silence', seat: table.hostSeat, moves: [], returned: [] },
  };
}

export function restoreTable(table: Table, random: Random): Host {
  const host = newHost(table);
  if (table.tracker) reopenTracker(table.tracker);
  nextTurn(host);
  const game = liveGame(host);
  if (game) finishLevelIfOver(host, game, random);
  return host;
}

/** A guest succeeds the host. Only the hands are lost with it, so the level is dealt again. */
export function takeOver(me: SeatId, view: PublicView, roster: Roster, random: Random): Host {
  const { game, tracker } = view;
  const host = newHost({
    epoch: roster.epoch + 1,
    doorToken: randomSecret(random),
    seats: roster.seats.map((seat) => ({
      ...seat,
      watching: seat.id !== me && (seat.watching || seat.id === view.hostSeat),
    })),
    nextSeat: roster.nextSeat,
    banned: roster.banned,
    hostSeat: me,
    locked: view.locked,
    options: view.options,
    runId: view.run + 1,
    pause: null,
    game: null,
    tracker: tracker && newTracker(tracker),
  });
  if (!game) return host;
  const { id, level, lives, stars, outcome, assisted, levels } = game;
  host.table.game = {
    ...newGame(game.rules, random),
    id,
    level,
    lives,
    stars,
    outcome,
    assisted,
    levels,
  };
  if (!outcome) deal(host.table.game, playerIds(host), random);
  pauseFor(host, 'takeover', me);
  host.gathering = { awaited: new Set(playerIds(host)), until: Infinity };
  return host;
}

/** Guests can find a new host only from when it holds the code. */
export function startGathering({ gathering }: Host, now: number): void {
  if (gathering) gathering.until = Math.min(gathering.until, now + GATHER_MS);
}

/** A rival must be a player who isn't connected here, and be further on. A tie keeps the code. */
export function mustYield(host: Host, { token, epoch, run }: Claim): boolean {
  const { table } = host;
  const key = seatKey(token);
  const rival = table.seats.find((seat) => seat.key === key);
  if (!rival || presenceOf(host, rival.id) !== 'offline') return false;
  return epoch > table.epoch || (epoch === table.epoch && run > table.runId);
}

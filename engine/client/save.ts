import * as v from 'valibot';
import { CODE_ALPHABET, CODE_LENGTH } from '../connection/code';
import { deckOf } from '../games/mind/rules/cards';
import { type Game, heldCards } from '../games/mind/rules/game';
import { MODES } from '../games/mind/rules/modes';
import {
  cardSchema,
  levelsSchema,
  moveEntries,
  optionsSchema,
  scoreEntries,
} from '../games/mind/rules/schemas';
import { trackerSchema } from '../games/tracker/schemas';
import { durableTable } from '../room/host/origins';
import type { Table } from '../room/host/state';
import { rosterEntries, rosterSchema } from '../room/messages';
import { MAX_NAME_UNITS } from '../room/names';
import { handsSchema, pauseSchema, publicViewSchema } from '../room/view-schema';
import { counter, list, text } from '../schema';
import type { Offer } from './snapshot';
import type { Session } from './state';

const SAVE_VERSION = 1;
/** A game left for longer is from another evening, so it is offered and not resumed. */
export const EVENING_MS = 3 * 3600_000;

function hasEachCardOnce(game: Game): boolean {
  const deck = new Set(deckOf(game.rules.deckSize, MODES[game.rules.mode].piles));
  return [...heldCards(game), ...game.moves.map(({ card }) => card)].every((card) =>
    deck.delete(card),
  );
}

const isPlayable = ({ rules, level, lives, outcome, hands }: Game): boolean =>
  level <= rules.lastLevel &&
  (lives === 0) === (outcome === 'lost') &&
  hands.every(({ cards }) => cards.every((card, index) => card > (cards[index - 1] ?? -Infinity)));

const gameSchema: v.GenericSchema<Game> = v.pipe(
  v.object({
    ...scoreEntries,
    id: text(32),
    hands: handsSchema,
    moves: list(v.object({ ...moveEntries, card: cardSchema }), 100),
    playedMs: counter,
    livesLost: counter,
    levels: levelsSchema,
    assisted: v.boolean(),
    forgivable: v.boolean(),
  }),
  v.check((game) => hasEachCardOnce(game) && isPlayable(game)),
);

function seatsAgree({ seats, hostSeat, nextSeat, game }: Table): boolean {
  const ids = new Set(seats.map(({ id }) => id));
  const players = seats.filter((seat) => !seat.watching).map(({ id }) => id);
  const holders = game?.outcome === null ? game.hands.map(({ seat }) => seat) : players;
  return (
    ids.size === seats.length &&
    seats.every(({ id }) => id < nextSeat) &&
    players.includes(hostSeat) &&
    holders.length === players.length &&
    players.every((id) => holders.includes(id))
  );
}

const tableSchema: v.GenericSchema<Table> = v.pipe(
  v.object({
    ...rosterEntries,
    hostSeat: counter,
    locked: v.boolean(),
    options: optionsSchema,
    runId: counter,
    pause: v.nullable(pauseSchema),
    game: v.nullable(gameSchema),
    tracker: v.nullable(trackerSchema),
  }),
  v.check((table) => seatsAgree(table)),
);

const shared = {
  version: v.literal(SAVE_VERSION),
  code: v.pipe(v.string(), v.regex(new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`))),
  broker: v.nullable(v.pipe(v.string(), v.url())),
  name: text(MAX_NAME_UNITS),
  shared: v.boolean(),
};

const anySave = v.variant('role', [
  v.object({ ...shared, role: v.literal('host'), table: tableSchema, evict: v.nullable(text(32)) }),
  // A guest keeps what it needs to find its seat again, or to take over. Its hand is the host's to keep.
  v.object({
    ...shared,
    role: v.literal('guest'),
    me: counter,
    view: publicViewSchema,
    deed: v.nullable(rosterSchema),
  }),
]);

/** Without this, valibot would run the checks of a whole game on figures already found impossible. */
export const saveSchema = v.config(anySave, { abortEarly: true });

export type Save = v.InferOutput<typeof saveSchema>;

/** A new save, if anything that a save holds has changed. */
export function freshSave(session: Session): Save | null {
  const { code, broker, name, shared, hosting, guest } = session;
  const base = { version: SAVE_VERSION, code, broker, name, shared } as const;
  if (hosting) {
    if (!hosting.host.unsaved) return null;
    hosting.host.unsaved = false;
    return { ...base, role: 'host', table: durableTable(hosting.host), evict: hosting.evict };
  }
  if (!guest.view) return null;
  const { me, table } = guest.view;
  const mark = `${table.run} ${table.tracker?.revision} ${guest.link} ${guest.rosterSeq}`;
  if (mark === session.savedMark) return null;
  session.savedMark = mark;
  return { ...base, role: 'guest', me, view: table, deed: guest.roster };
}

/** Null unless the save holds a game to finish: a lobby or an ending is nothing to come back to. */
export function unfinishedOf(save: Save, savedAt: number): Offer | null {
  const { game, tracker, seats } = save.role === 'host' ? save.table : save.view;
  const score =
    game ?? (save.role === 'host' ? save.table.tracker?.game : save.view.tracker)?.score;
  if (!score || score.outcome) return null;
  const names = seats.map(({ name }) => name);
  return { kind: tracker ? 'tracker' : 'game', savedAt, level: score.level, names };
}

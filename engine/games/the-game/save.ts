import * as v from 'valibot';
import type { Random } from '../../random';
import { findSeat, playerIds } from '../../room/host/state';
import { handReportSchema } from '../../room/messages';
import type { Room } from '../../room/roster';
import { counter, list } from '../../schema';
import { addStandIn, passHand } from './flow/heirs';
import { dealUnseen } from './flow/reports';
import type { TheGameHost } from './flow/state';
import { deckOf, type Game } from './rules/deal';
import { LARGEST_HAND, MOST_PLAYERS } from './rules/options';
import { DECK_SIZE } from './rules/piles';
import { sorted } from './rules/position';
import { boardSchema, cardSchema, optionsSchema, type TheGameTable } from './view';

function isWhole({ board, hands, drawPile }: Game): boolean {
  const cards = [...hands.flat(), ...drawPile, ...board.plays.map(({ card }) => card)];
  return (
    sorted(cards).join() === sorted(deckOf(board)).join() &&
    drawPile.length === board.drawPile &&
    hands.map(({ length }) => length).join() === board.players.map(({ cards }) => cards).join() &&
    (board.active === null || board.players.some(({ seat }) => seat === board.active))
  );
}

const gameSchema = v.object({
  board: boardSchema,
  hands: list(list(cardSchema, LARGEST_HAND), MOST_PLAYERS),
  drawPile: list(cardSchema, DECK_SIZE),
});

export const savedSchema = v.object({
  options: optionsSchema,
  game: v.nullable(v.pipe(gameSchema, v.check(isWhole))),
  unreported: list(v.object({ seat: counter, report: v.nullable(handReportSchema) }), MOST_PLAYERS),
});
export type SavedGame = v.InferOutput<typeof savedSchema>;

/** Whether the players, and they alone, hold the hands. */
export function fitsRoom({ game }: SavedGame, { seats }: Room): boolean {
  if (!game || game.board.outcome) return true;
  const players = seats.filter(({ watching }) => !watching).map(({ id }) => id);
  return sorted(players).join() === sorted(game.board.players.map(({ seat }) => seat)).join();
}

export const save = ({ state: { options, game, unreported } }: TheGameHost): SavedGame => ({
  options,
  game,
  unreported,
});

/** The piles stay. The old host's hand goes to the new one if that was watching, or to a bot. */
export function takeOver(host: TheGameHost, table: TheGameTable, _: null, random: Random): void {
  const { state } = host;
  const { board, options } = table;
  state.options = options;
  if (!board) return;
  state.game = dealUnseen(board, random);
  const holders = board.players.map(({ seat }) => seat);
  state.unreported = holders.map((seat) => ({ seat, report: null }));
  if (board.outcome) return;
  // The roster and the view travel apart, so they can disagree on who plays. The board decides.
  const { hostSeat, seats } = host.room;
  const hasHostGone = findSeat(host, table.hostSeat)?.watching !== false;
  const isHeir = playerIds(host).includes(hostSeat) && !holders.includes(hostSeat);
  const heirs = isHeir ? [hostSeat] : [];
  const staying = holders.filter(
    (seat) => findSeat(host, seat) && !(seat === table.hostSeat && hasHostGone),
  );
  for (const seat of seats) seat.watching = !staying.includes(seat.id);
  for (const seat of holders.filter((holder) => !staying.includes(holder)))
    passHand(host, state.game, seat, heirs.shift() ?? addStandIn(host));
}

import { type Card, pileOf } from '../../games/mind/rules/cards';
import { type Move, type SeatId, withMoves } from '../../games/mind/rules/moves';
import type { Hint } from '../messages';
import type { GameView, PublicView } from '../view';
import type { Guest } from './guest';

export type ShownHint = Hint & { until: number };

export interface Display {
  table: PublicView;
  me: SeatId;
  hand: Card[];
}

export function hintFor(table: PublicView, seat: SeatId, card: Card, left: number): Hint {
  const pile = pileOf(card);
  const isFaceDown = table.game?.faceDown.includes(pile) ?? true;
  return { type: 'hint', run: table.run, seat, pile, card: isFaceDown ? null : card, left };
}

/** Puts a card on its pile ahead of the host's word, unless the view has it already. */
function withHint(table: PublicView, game: GameView, hint: Hint): PublicView {
  const { seat, pile, card, left } = hint;
  const cards = table.seats.find(({ id }) => id === seat)?.cards ?? 0;
  const fits =
    card === null
      ? game.faceDown.includes(pile)
      : !game.faceDown.includes(pileOf(card)) && pileOf(card) === pile;
  if (hint.run !== table.run || cards <= left || !fits) return table;
  if (card !== null && game.moves.some((move) => move.card === card)) return table;
  const move: Move = { seat, pile, card, kind: 'played', atMs: game.moves.at(-1)?.atMs ?? 0 };
  return {
    ...table,
    seats: table.seats.map((other) => (other.id === seat ? { ...other, cards: cards - 1 } : other)),
    game: { ...game, moves: withMoves(game.moves, [move], game.faceDown) },
  };
}

function waitingForHost(table: PublicView): PublicView {
  return {
    ...table,
    // A finished game stays on show.
    phase: table.game?.outcome ?? 'waiting',
    startAt: null,
    seats: table.seats.map((seat) => ({
      ...seat,
      ready: false,
      presence: seat.id === table.hostSeat ? 'offline' : 'here',
    })),
  };
}

/** What a seat sees now: the host's view, with its own commands and others' cards shown at once. */
export function displayed(guest: Guest, now: number): Display | null {
  if (!guest.view) return null;
  let { table, hand, me } = guest.view;
  if (guest.lostAt !== null) return { table: waitingForHost(table), me, hand };
  if (table.phase === 'countdown' || table.phase === 'playing') {
    if (table.startAt !== null)
      table = { ...table, phase: now < table.startAt ? 'countdown' : 'playing' };
  }
  if (!table.game || (table.startAt === null && !table.settling)) return { table, me, hand };

  let hasStopped = false;
  for (const { command } of guest.pending) {
    if (!('run' in command) || command.run !== table.run || !table.game) continue;
    hasStopped ||= command.type === 'stop';
    if (command.type !== 'play') continue;
    hand = hand.filter((card) => card !== command.card);
    table = withHint(table, table.game, hintFor(table, me, command.card, hand.length));
  }
  for (const hint of guest.hints) {
    const isCredible = hint.seat !== me && !hand.some((card) => card === hint.card);
    if (table.game && isCredible) table = withHint(table, table.game, hint);
  }
  if (hasStopped && !table.settling) {
    const pause = { reason: 'stop' as const, seat: me, moves: [], returned: [] };
    const seats = table.seats.map((seat) => ({ ...seat, ready: false }));
    table = { ...table, phase: 'focus', startAt: null, settling: true, pause, seats };
  }
  return { table, me, hand };
}

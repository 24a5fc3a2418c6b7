import { dequal } from 'dequal/lite';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { catalog } from '../../../messages/catalog';
import type { BoardProps } from './props';

const withoutCards = ({ table, game, me, hostHasLeft, controls }: BoardProps): unknown => ({
  table: { ...table, game: null, seats: table.seats.map((seat) => ({ ...seat, cards: 0 })) },
  game: { ...game, moves: null, openHands: null },
  controls: { ...controls, seat: null },
  me,
  hostHasLeft,
});

interface ApartProps {
  board: BoardProps;
  /** Whatever else the children were made from. */
  also?: unknown;
  children: ComponentChildren;
}

/** For what shows no card and no count of cards, so that a card played doesn't draw it again. */
export function ApartFromCards({ board, also, children }: ApartProps): JSX.Element {
  const last = useRef<{ inputs: unknown; drawn: JSX.Element } | null>(null);
  const isInPlay = board.table.phase === 'playing' && !board.reveal;
  const inputs = isInPlay && [withoutCards(board), also, catalog.value?.language];
  if (!inputs || !last.current || !dequal(inputs, last.current.inputs))
    last.current = { inputs, drawn: <>{children}</> };
  return last.current.drawn;
}

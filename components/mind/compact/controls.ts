import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Send } from '../../../engine/client/snapshot';
import type { Pile } from '../../../engine/games/mind/rules/cards';
import { MODES } from '../../../engine/games/mind/rules/modes';
import type { GameView, MindSeat, MindTable } from '../../../engine/games/mind/view';
import type { SeatId } from '../../../engine/room/view';
import type { Shortcuts } from '../../../engine/shortcuts';
import { useCanReady, usePlayGuard } from '../../ui/press';
import { seatOf } from '../../ui/words';

/** What the overlay and the floating window lend to the table that they show. */
export interface CompactServices {
  send: Send;
  shortcuts: Shortcuts;
  /** Returns a function that stops listening. */
  onShortcut(listener: (pile: Pile, at: number) => void): () => void;
  /** Moves the stamp of an event on a button to this script's clock. */
  ownTime(stamp: number): number;
}

/** How a screen that doesn't know the hand plays it. */
export interface Controls {
  /** Undefined for a watcher. */
  seat: MindSeat | undefined;
  canReady: boolean;
  canPlay: boolean;
  play(pile: Pile, at: number): void;
}

export function useControls(
  table: MindTable,
  game: GameView,
  me: SeatId | null,
  remote: CompactServices,
): Controls {
  const { phase, run } = table;
  const own = seatOf(table.seats, me);
  const seat = own?.watching ? undefined : own;
  const canReady = useCanReady(table) && !!seat;
  const guard = usePlayGuard();
  const holding = phase === 'playing' && !!seat?.cards;

  function play(pile: Pile, at: number): void {
    if (holding && guard.admit(at)) remote.send({ type: 'playNext', run, pile }, at);
  }

  const shortcut = useRef(play);
  shortcut.current = (pile, at) => {
    if (!MODES[game.rules.mode].piles.includes(pile)) return;
    if (canReady && !seat?.ready) remote.send({ type: 'ready', run, ready: true }, at);
    else play(pile, at);
  };
  const seated = !!seat;
  useLayoutEffect(
    () => (seated ? remote.onShortcut((pile, at) => shortcut.current(pile, at)) : undefined),
    [seated],
  );

  return { seat, canReady, canPlay: holding && !guard.guarded, play };
}

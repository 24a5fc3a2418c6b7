import { batch, type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { topsOf } from '../../../engine/games/the-game/rules/board';
import { fits, type Pile } from '../../../engine/games/the-game/rules/piles';
import { useServices } from '../../services';
import { GUARD_MS } from '../../ui/press-guard';
import { controlsOf, type Shown } from '../controls';

/** Why a press on a pile played nothing. */
export interface Refusal {
  reason: 'noCard' | 'notYourTurn' | 'noFit';
  pile: Pile;
}

/** The card in the player's fingers. It never leaves this screen, so nobody sees what is coming. */
export interface Picker {
  card: Signal<number | null>;
  refusal: Signal<Refusal | null>;
  pick(card: number | null): void;
  playOn(pile: Pile, at: number): void;
}

/** Always the same object, and its state is in signals, so a pick draws only what shows it. */
export function usePicker(shown: Shown, hand: readonly number[]): Picker {
  const { send } = useServices();
  const latest = useRef(shown);
  latest.current = shown;

  const [picker] = useState((): Picker => {
    const [card, refusal] = [signal<number | null>(null), signal<Refusal | null>(null)];
    let playedAt = -Infinity;
    const pick = (picked: number | null): void =>
      batch(() => {
        card.value = picked;
        refusal.value = null;
      });

    function playOn(pile: Pile, at: number): void {
      const { board } = latest.current;
      const picked = card.peek();
      if (picked === null) {
        // The second half of a double click is no mistake to point out.
        if (at - playedAt > GUARD_MS) refusal.value = { reason: 'noCard', pile };
      } else if (!controlsOf(latest.current).isMyTurn) {
        refusal.value = { reason: 'notYourTurn', pile };
      } else if (!fits(topsOf(board), { card: picked, pile })) {
        refusal.value = { reason: 'noFit', pile };
      } else {
        playedAt = at;
        send({ type: 'place', turn: board.turn, card: picked, pile }, at);
        pick(null);
      }
    }
    return { card, refusal, pick, playOn };
  });

  const { id, turn, moves } = shown.board;
  useLayoutEffect(() => picker.pick(null), [id]);
  useLayoutEffect(() => {
    const picked = picker.card.peek();
    picker.pick(picked !== null && hand.includes(picked) ? picked : null);
  }, [turn, moves, hand.length]);
  return picker;
}

import { useEffect, useRef, useState } from 'preact/hooks';
import type { Send, Snapshot } from '../../engine/client/snapshot';
import type { Card, Pile } from '../../engine/games/mind/rules/cards';
import type { LevelRecord } from '../../engine/games/mind/rules/moves';
import type { GameView, MindTable } from '../../engine/games/mind/view';
import { useLasted } from '../ui/press';
import { GUARD_MS } from '../ui/press-guard';
import { type Controls, controlsOf, type Shown } from './controls';
import { endedLevel, useReveal } from './reveal';

/** After one's own play, so that a double click can't throw two cards. */
const PLAY_GUARD_MS = 250;

/** All that a layout needs to draw a dealt game. */
export interface ShownGame extends Shown {
  controls: Controls;
  /** The level that has just ended, while it is on show. */
  record: LevelRecord | undefined;
}

export function useShownGame(
  table: MindTable,
  game: GameView,
  { me, hostHasLeft }: Snapshot,
): ShownGame {
  const record = endedLevel(table, game);
  const reveal = useReveal(game, record);
  const shown = { table, game, me, hostHasLeft, reveal: table.phase === 'waiting' ? null : reveal };
  return { ...shown, record, controls: controlsOf(shown) };
}

export interface Presser<Press> {
  enabled: boolean;
  press: Press;
}

/** It waits for a moment after a pause, so that a late key meant for a card can't become Ready. */
export function useReady(
  { table, reveal, controls }: ShownGame,
  send: Send,
): Presser<(at: number) => void> {
  const enabled = useLasted(controls.canReady ? table.run : null, GUARD_MS);
  return {
    enabled,
    press(at) {
      if (!enabled) return;
      reveal?.finish();
      if (controls.ready) send(controls.ready, at);
    },
  };
}

/** A screen that doesn't know the hand names no card. */
export type CardPresser = Presser<(pile: Pile, at: number, card?: Card) => void>;

/** Plays a card, or picks it for a star. One serves all of a screen's buttons and keys. */
export function useCardPress({ table: { run }, controls }: ShownGame, send: Send): CardPresser {
  const canDiscard = useLasted(controls.main === 'discard' ? run : null, GUARD_MS);
  const isLive = canDiscard || controls.canPlay;
  const lastAt = useRef(-Infinity);
  const [guardedAt, setGuardedAt] = useState<number | null>(null);
  useEffect(() => {
    if (guardedAt === null) return;
    const leftMs = guardedAt + PLAY_GUARD_MS - performance.now();
    const timer = setTimeout(() => setGuardedAt(null), Math.ceil(leftMs));
    return () => clearTimeout(timer);
  }, [guardedAt]);
  return {
    enabled: isLive && guardedAt === null,
    press(pile, at, card) {
      if (!isLive || at - lastAt.current < PLAY_GUARD_MS) return;
      lastAt.current = at;
      if (canDiscard) send({ type: 'discard', run, pile }, at);
      else send(card ? { type: 'play', run, card } : { type: 'playNext', run, pile }, at);
      // Last, so that the card is on the wire before anything is drawn.
      setGuardedAt(at);
    },
  };
}

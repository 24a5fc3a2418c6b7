import type { ComponentChildren, JSX } from 'preact';
import type { Send, Snapshot } from '../../engine/client/snapshot';
import type { Pile } from '../../engine/games/mind/rules/cards';
import type { Shortcuts } from '../../engine/shortcuts';

/** What the overlay and the floating window lend to the table that they show. */
export interface CompactServices {
  send: Send;
  shortcuts: Shortcuts;
  /** Returns a function that stops listening. */
  onShortcut(listener: (pile: Pile, at: number) => void): () => void;
  /** Moves the stamp of an event on a button to this script's clock. */
  ownTime(stamp: number): number;
}

export interface CompactProps<GameTable> {
  screen: 'overlay' | 'window';
  snapshot: Snapshot;
  table: GameTable;
  services: CompactServices;
  /** Puts the game's title in the screen's own top bar. */
  titleBar(title: ComponentChildren): JSX.Element;
}

import type { ReadonlySignal } from '@preact/signals';
import type { Pile } from '../../engine/games/mind/rules/cards';
import { pileFor, type Shortcuts } from '../../engine/shortcuts';
import { eachWindow, ownTime } from './frames';

/**
 * A listener rather than an extension command, because only a key's own event says when it went
 * down. Returns a function that stops listening.
 */
export function listenForShortcuts(
  shortcuts: ReadonlySignal<Shortcuts>,
  onPress: (pile: Pile, at: number, event: Event) => void,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  function handle(event: KeyboardEvent): void {
    const pile = event.isTrusted && pileFor(event, shortcuts.peek());
    if (!pile) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onPress(pile, ownTime(event.timeStamp, event.view), event);
  }
  eachWindow((view) => view.addEventListener('keydown', handle, { capture: true, signal }), signal);
  return () => listening.abort();
}

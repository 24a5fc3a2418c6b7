import { computed, effect, type Signal, signal, untracked } from '@preact/signals-core';
import { render } from 'preact';
import type { Remote } from '../../components/overlay/controls';
import { Overlay } from '../../components/overlay/Overlay';
import css from '../../components/overlay/overlay.css?inline';
import { callScreen } from '../../platform/bridge/call-screen';
import type { Screen } from '../../platform/bridge/screen';
import { addElement } from '../../platform/call/element';
import { ownTime } from '../../platform/call/frames';
import { OVERLAY_TAG } from '../../platform/call/in-front';
import { listenForShortcuts } from '../../platform/call/keys';
import { type KeptPlace, loadPlace } from '../../platform/call/place';
import { lendTypeface } from '../../platform/call/typeface';
import { onSignal } from '../../platform/extension/messages';

/** Firefox exempts a style from the page's policy only if its text is set whole, not appended. */
function fillStyle(style: HTMLStyleElement | null): void {
  if (style) style.textContent = css;
}

/** Shows the table until the returned function is called, which leaves nothing behind. */
function mount(screen: Screen, kept: KeptPlace, hidden: Signal<boolean>): () => void {
  const mounted = new AbortController();
  const { element, root, guard, putBack } = addElement(kept, mounted.signal);
  void lendTypeface(mounted.signal);

  const remote: Omit<Remote, 'shortcuts'> = {
    send: (intent, at) => guard.admit() && screen.send(intent, at),
    ownTime: (stamp) => ownTime(stamp, element.ownerDocument.defaultView),
    onShortcut: (listener) =>
      listenForShortcuts(screen.prefs, (pile, at, event) => {
        guard.vouchFor(event);
        listener(pile, at);
      }),
  };

  const stop = effect(() => {
    const [snapshot, prefs] = [screen.snapshot.value, screen.prefs.value];
    if (!snapshot?.table) return;
    putBack();
    render(
      <>
        <style ref={fillStyle} />
        <Overlay
          snapshot={snapshot}
          table={snapshot.table}
          remote={{ ...remote, shortcuts: prefs }}
          theme={prefs.theme}
          place={kept.place.value}
          hidden={hidden.value}
          onPlace={kept.move}
          onDrop={kept.save}
          onHide={() => {
            hidden.value = true;
          }}
        />
      </>,
      root,
    );
  });

  return () => {
    stop();
    render(null, root);
    mounted.abort();
    hidden.value = false;
  };
}

export async function runOverlay(alive: AbortSignal): Promise<void> {
  // Firefox ends an old version's script without letting it tidy up.
  document.querySelector(OVERLAY_TAG)?.remove();
  const hidden = signal(false);
  onSignal('showOverlay', () => {
    hidden.value = false;
  });

  const screen = callScreen(alive);
  const kept = await loadPlace();
  if (alive.aborted) return;
  const tableIsOn = computed(() => !!screen.snapshot.value?.table);
  const stop = effect(() =>
    tableIsOn.value ? untracked(() => mount(screen, kept, hidden)) : undefined,
  );
  alive.addEventListener('abort', stop);
}

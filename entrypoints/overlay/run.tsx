import { computed, effect, type Signal, signal, untracked } from '@preact/signals-core';
import { render } from 'preact';
import { Overlay } from '../../components/overlay/Overlay';
import css from '../../components/overlay/overlay.css?inline';
import type { CompactServices } from '../../components/overlay/props';
import { catalog } from '../../messages/catalog';
import { inOwnLanguage } from '../../messages/names';
import { connectCallPage } from '../../platform/bridge/call-page';
import type { ClientHandle } from '../../platform/bridge/client-handle';
import { addElement } from '../../platform/call/element';
import { ownTime } from '../../platform/call/frames';
import { OVERLAY_TAG } from '../../platform/call/in-front';
import { listenForShortcuts } from '../../platform/call/keys';
import { followLanguage } from '../../platform/call/language';
import { loadPlace, type StoredPlace } from '../../platform/call/place';
import { addTypeface } from '../../platform/call/typeface';
import { onExtensionMessage } from '../../platform/extension/messages';

/** Firefox exempts a style from the page's policy only if its text is set whole, not appended. */
function fillStyle(style: HTMLStyleElement | null): void {
  if (style) style.textContent = css;
}

/** Shows the table until the returned function is called, which leaves nothing behind. */
function mount(client: ClientHandle, stored: StoredPlace, hidden: Signal<boolean>): () => void {
  const mounted = new AbortController();
  const { element, root, guard, putBack } = addElement(stored, mounted.signal);
  void addTypeface(mounted.signal);
  followLanguage(client.prefs, mounted.signal);

  const services: Omit<CompactServices, 'shortcuts'> = {
    send: (intent, at) => guard.admit() && client.send(intent, at),
    ownTime: (stamp) => ownTime(stamp, element.ownerDocument.defaultView),
    onShortcut: (listener) =>
      listenForShortcuts(client.prefs, (pile, at, event) => {
        guard.approve(event);
        listener(pile, at);
      }),
  };

  const stop = effect(() => {
    const [snapshot, prefs] = [
      client.snapshot.value && inOwnLanguage(client.snapshot.value),
      client.prefs.value,
    ];
    if (!catalog.value || !snapshot?.table) return;
    putBack();
    render(
      <>
        {/* Dark Reader leaves a style of this class alone. Its colours would hide the numerals. */}
        <style class="darkreader" ref={fillStyle} />
        <Overlay
          // Afresh in a new language, which a memoised part wouldn't notice.
          key={catalog.value.language}
          snapshot={snapshot}
          table={snapshot.table}
          services={{ ...services, shortcuts: prefs }}
          theme={prefs.theme}
          place={stored.place.value}
          hidden={hidden.value}
          onPlace={stored.move}
          onDrop={stored.save}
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
  onExtensionMessage('showOverlay', () => {
    hidden.value = false;
  });

  const client = connectCallPage(alive);
  const stored = await loadPlace();
  if (alive.aborted) return;
  const tableIsOn = computed(() => !!client.snapshot.value?.table);
  const stop = effect(() =>
    tableIsOn.value ? untracked(() => mount(client, stored, hidden)) : undefined,
  );
  alive.addEventListener('abort', stop);
}

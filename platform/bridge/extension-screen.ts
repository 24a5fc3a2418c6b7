import type { ReadonlySignal } from '@preact/signals';
import { browser } from 'wxt/browser';
import { HOME, type Intent, type Send } from '../../engine/device/snapshot';
import { onSignal } from '../extension/messages';
import { hasSave } from '../saves';
import { directWire, type HubWindow } from './direct';
import { PORT_NAME, portWire } from './port';
import { newScreenState, type Screen, speakOn } from './screen';
import type { ScreenEnd } from './wire';

/** With no hub in sight, a Port either reaches one or closes, which says that there is none. */
function openWire(): ScreenEnd {
  const views = browser.extension.getViews() as HubWindow[];
  const hub = views.find((view) => view.tacitHub)?.tacitHub;
  return hub ? directWire(hub) : portWire(browser.runtime.connect({ name: PORT_NAME }));
}

/** A screen in one of the extension's own pages. With no game on there is no hub, until it asks. */
export function extensionScreen({ holdsHand }: { holdsHand: ReadonlySignal<boolean> }): Screen {
  const state = newScreenState();
  const waiting: Intent[] = [];
  let line: { send: Send; isAnswered: boolean } | null = null;
  let hasSoughtSave = false;

  async function wakeHub(): Promise<void> {
    await browser.runtime.sendMessage({ type: 'wakeHub' });
    connect();
  }

  async function onLineClosed(wasAnswered: boolean): Promise<void> {
    line = null;
    const last = state.snapshot.peek();
    // A hub that goes in mid-game has crashed. A new one resumes from its save.
    const hasCrashed = wasAnswered && (last?.table || last?.joining);
    if (waiting.length > 0 || hasCrashed) return wakeHub();
    if (!hasSoughtSave) {
      hasSoughtSave = true;
      if (await hasSave().catch(() => false)) return wakeHub();
    }
    if (!line && (!last || last.table)) state.snapshot.value = HOME;
  }

  function connect(): void {
    if (line) return;
    const wire = openWire();
    const send = speakOn(wire, state, () => ({ holdsHand: holdsHand.value, takesInput: true }));
    const current = { send, isAnswered: false };
    line = current;
    wire.onMessage(() => {
      current.isAnswered = true;
      hasSoughtSave = true;
      for (const intent of waiting.splice(0)) send(intent);
    });
    wire.onClose(() => void onLineClosed(current.isAnswered));
  }

  onSignal('hubUp', () => void connect());
  connect();
  return {
    ...state,
    send(intent, at) {
      if (line?.isAnswered) return line.send(intent, at);
      waiting.push(intent);
      if (!line) void wakeHub();
    },
  };
}

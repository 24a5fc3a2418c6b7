import type { ReadonlySignal } from '@preact/signals';
import { browser } from 'wxt/browser';
import { HOME, type Intent, type Send } from '../../engine/client/snapshot';
import { onSignal } from '../extension/messages';
import { hasSave } from '../storage/store';
import { directWire, type RuntimeWindow } from './direct';
import { PORT_NAME, portWire } from './port';
import { newScreenState, type Screen, speakOn } from './screen';
import type { ScreenEnd } from './wire';

/** With no runtime in sight, a Port either reaches one or closes, which says that there is none. */
function openWire(): ScreenEnd {
  const views = browser.extension.getViews() as RuntimeWindow[];
  const runtime = views.find((view) => view.tacitRuntime)?.tacitRuntime;
  return runtime ? directWire(runtime) : portWire(browser.runtime.connect({ name: PORT_NAME }));
}

/** A screen in one of the extension's own pages. With no game on there is no runtime, until it asks. */
export function extensionScreen({ holdsHand }: { holdsHand: ReadonlySignal<boolean> }): Screen {
  const state = newScreenState();
  const waiting: Intent[] = [];
  let line: { send: Send; isAnswered: boolean } | null = null;
  let hasSoughtSave = false;

  async function wakeRuntime(): Promise<void> {
    await browser.runtime.sendMessage({ type: 'wakeRuntime' });
    connect();
  }

  async function onLineClosed(wasAnswered: boolean): Promise<void> {
    line = null;
    const last = state.snapshot.peek();
    // A runtime that goes in mid-game has crashed. A new one resumes from its save.
    const hasCrashed = wasAnswered && (last?.table || last?.joining);
    if (waiting.length > 0 || hasCrashed) return wakeRuntime();
    if (!hasSoughtSave) {
      hasSoughtSave = true;
      if (await hasSave().catch(() => false)) return wakeRuntime();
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

  onSignal('runtimeUp', () => void connect());
  connect();
  return {
    ...state,
    send(intent, at) {
      if (line?.isAnswered) return line.send(intent, at);
      waiting.push(intent);
      if (!line) void wakeRuntime();
    },
  };
}

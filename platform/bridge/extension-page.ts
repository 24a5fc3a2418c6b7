import type { ReadonlySignal } from '@preact/signals';
import { browser } from 'wxt/browser';
import { HOME, type Intent, type Send } from '../../engine/client/snapshot';
import { onExtensionMessage } from '../extension/messages';
import { hasSave } from '../storage/store';
import type { ScreenEnd } from './channel';
import { bindChannel, type ClientHandle, newHandleState } from './client-handle';
import { directChannel, type RuntimeWindow } from './direct';
import { PORT_NAME, portChannel } from './port';

const visibleRuntime = (): RuntimeWindow['tacitRuntime'] =>
  (browser.extension.getViews() as RuntimeWindow[]).find((view) => view.tacitRuntime)?.tacitRuntime;

/** With no runtime in sight, a Port either reaches one or closes, which says that there is none. */
function openChannel(): ScreenEnd {
  const runtime = visibleRuntime();
  return runtime
    ? directChannel(runtime)
    : portChannel(browser.runtime.connect({ name: PORT_NAME }));
}

/** A screen in one of the extension's own pages. With no game on there is no runtime, until it asks. */
export function connectExtensionPage({
  holdsHand,
}: {
  holdsHand: ReadonlySignal<boolean>;
}): ClientHandle {
  const state = newHandleState();
  const waiting: Intent[] = [];
  let current: { send: Send; isAnswered: boolean } | null = null;
  /** Null once it has been acted on, or a runtime has spoken. */
  let isSaved: Promise<boolean> | null = null;

  async function ensureRuntime(): Promise<void> {
    await browser.runtime.sendMessage({ type: 'ensureRuntime' });
    connect();
  }

  async function onChannelClosed(wasAnswered: boolean): Promise<void> {
    current = null;
    const last = state.snapshot.peek();
    // A runtime that goes in mid-game has crashed. A new one resumes from its save.
    const hasCrashed = wasAnswered && (last?.table || last?.joining);
    if (waiting.length > 0 || hasCrashed) return ensureRuntime();
    const wasSaved = isSaved;
    isSaved = null;
    if (await wasSaved) return ensureRuntime();
    if (!current && (!last || last.table)) state.snapshot.value = HOME;
  }

  function connect(): void {
    if (current) return;
    const channel = openChannel();
    const send = bindChannel(channel, state, () => ({
      holdsHand: holdsHand.value,
      takesInput: true,
    }));
    const opened = { send, isAnswered: false };
    current = opened;
    channel.onMessage(() => {
      opened.isAnswered = true;
      isSaved = null;
      for (const intent of waiting.splice(0)) send(intent);
    });
    channel.onClose(() => void onChannelClosed(opened.isAnswered));
  }

  onExtensionMessage('runtimeUp', () => void connect());
  connect();
  if (!visibleRuntime()) {
    // With nothing saved no game is on, so home needn't wait for the Port to close.
    isSaved = hasSave().catch(() => false);
    void isSaved.then((saved) => {
      if (!saved) state.snapshot.value ??= HOME;
    });
  }
  return {
    ...state,
    send(intent, at) {
      if (current?.isAnswered) return current.send(intent, at);
      waiting.push(intent);
      if (!current) void ensureRuntime();
    },
  };
}

import type { UseStore } from 'idb-keyval';
import type { FromScreen } from '../../engine/client/events';
import { HOME, type Snapshot } from '../../engine/client/snapshot';
import type { RuntimeEnd } from '../bridge/channel';
import type { Runtime, RuntimeOptions } from '../runtime/runtime';
import { hasSave } from '../storage/store';

/** Keeps what a screen says until the runtime listens. */
function buffered(channel: RuntimeEnd): RuntimeEnd {
  const held: FromScreen[] = [];
  let hear = (message: FromScreen): void => void held.push(message);
  channel.onMessage((message) => hear(message));
  return {
    ...channel,
    onMessage(listener) {
      hear = listener;
      for (const message of held.splice(0)) listener(message);
    },
  };
}

/**
 * The runtime is nearly half of the page's code, and the first screen needs none of it. With no
 * game to resume, home shows while it loads.
 */
export function loadRuntime(options: RuntimeOptions & { store: UseStore }): Runtime {
  let hasSettled = false;
  const loading = import('../runtime/runtime')
    .then(({ startRuntime }) => startRuntime(options))
    .finally(() => {
      hasSettled = true;
    });
  return {
    view: window,
    takeTimersFrom: (view) => void loading.then((runtime) => runtime.takeTimersFrom(view)),
    attach(screen, trust) {
      const channel = buffered(screen);
      const show = (snapshot: Snapshot): void => channel.send({ type: 'snapshot', snapshot });
      // Storage that refuses holds no game, and the runtime will say so.
      void hasSave(options.store)
        .catch(() => false)
        .then((isSaved) => isSaved || hasSettled || show(HOME));
      loading.then(
        (runtime) => runtime.attach(channel, trust),
        (error) => {
          console.error(error);
          show({ ...HOME, problem: 'notLoaded' });
        },
      );
    },
  };
}

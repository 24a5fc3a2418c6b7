import { computed, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { App } from '../../components/App';
import { ShellContext } from '../../components/shell';
import { extensionScreen } from '../../platform/bridge/extension-screen';
import { openFloat } from '../../platform/extension/float';
import { makeShell } from '../../platform/shell';

const screen = extensionScreen({ holdsHand: signal(true) });
const shell = makeShell(screen, { invite: null, openFloat });
const isKnown = computed(() => screen.snapshot.value !== null);

/** Waits for the first snapshot, so that home never flashes up in mid-game. */
function Panel(): JSX.Element {
  return <ShellContext.Provider value={shell}>{isKnown.value && <App />}</ShellContext.Provider>;
}

render(<Panel />, document.body);

import { computed } from '@preact/signals';
import { type JSX, render } from 'preact';
import { Float } from '../../components/float/Float';
import { ShellContext } from '../../components/shell';
import { extensionScreen } from '../../platform/bridge/extension-screen';
import { listenForShortcuts } from '../../platform/call/keys';
import { onTop } from '../../platform/extension/on-top';
import { settings } from '../../platform/settings';
import { makeShell } from '../../platform/shell';

const screen = extensionScreen({ holdsHand: computed(() => settings.value.floatHand) });
const shell = makeShell(screen, { invite: null, openFloat: null });
const isKnown = computed(() => screen.snapshot.value !== null);
const { pinned, pin } = onTop();

function Page(): JSX.Element {
  return (
    <ShellContext.Provider value={shell}>
      {isKnown.value && (
        <Float
          pinned={pinned.value}
          onPin={pin}
          onShortcut={(listener) => listenForShortcuts(settings, listener)}
        />
      )}
    </ShellContext.Provider>
  );
}

render(<Page />, document.body);

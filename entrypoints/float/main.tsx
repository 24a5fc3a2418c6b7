import { computed } from '@preact/signals';
import { type JSX, render } from 'preact';
import { Float } from '../../components/float/Float';
import { Root } from '../../components/Root';
import { extensionScreen } from '../../platform/bridge/extension-screen';
import { listenForShortcuts } from '../../platform/call/keys';
import { onTop } from '../../platform/extension/on-top';
import { settings } from '../../platform/settings';
import { makeShell } from '../../platform/shell';

const screen = extensionScreen({ holdsHand: computed(() => settings.value.floatHand) });
const shell = makeShell(screen, { invite: null, openFloat: null });
const { pinned, pin } = onTop();

function Page(): JSX.Element {
  return (
    <Root shell={shell}>
      <Float
        pinned={pinned.value}
        onPin={pin}
        onShortcut={(listener) => listenForShortcuts(settings, listener)}
      />
    </Root>
  );
}

render(<Page />, document.body);

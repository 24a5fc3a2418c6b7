import { computed } from '@preact/signals';
import { type JSX, render } from 'preact';
import { Float } from '../../components/float/Float';
import { Root } from '../../components/Root';
import { extensionScreen } from '../../platform/bridge/extension-screen';
import { listenForShortcuts } from '../../platform/call/keys';
import { onTop } from '../../platform/extension/on-top';
import { makeServices } from '../../platform/services';
import { settings } from '../../platform/storage/settings';

const screen = extensionScreen({ holdsHand: computed(() => settings.value.floatHand) });
const services = makeServices(screen, { invite: null, openFloat: null });
const { pinned, pin } = onTop();

function Page(): JSX.Element {
  return (
    <Root services={services}>
      <Float
        pinned={pinned.value}
        onPin={pin}
        onShortcut={(listener) => listenForShortcuts(settings, listener)}
      />
    </Root>
  );
}

render(<Page />, document.body);

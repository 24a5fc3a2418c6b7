import { computed } from '@preact/signals';
import { type JSX, render } from 'preact';
import { Float } from '../../components/float/Float';
import { Root } from '../../components/Root';
import { connectExtensionPage } from '../../platform/bridge/extension-page';
import { listenForShortcuts } from '../../platform/call/keys';
import { onTop } from '../../platform/extension/on-top';
import { makeServices } from '../../platform/services';
import { settings } from '../../platform/storage/settings';

const client = connectExtensionPage({ holdsHand: computed(() => settings.value.floatHand) });
const services = makeServices(client, { invite: null, openFloat: null });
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

import { computed } from '@preact/signals';
import { type JSX, render } from 'preact';
import { Float } from '../../components/float/Float';
import { Root } from '../../components/Root';
import { connectExtensionPage } from '../../platform/bridge/extension-page';
import { listenForShortcuts } from '../../platform/call/keys';
import { onTop } from '../../platform/extension/on-top';
import { hasSidePanel } from '../../platform/extension/open-panel';
import { followLanguage } from '../../platform/language';
import { makeServices } from '../../platform/services';
import { changeSettings, settings } from '../../platform/storage/settings';

// With no side panel, this is the only place for the hand.
if (!hasSidePanel()) changeSettings({ floatHand: true });

void followLanguage();
const client = connectExtensionPage({ holdsHand: computed(() => settings.value.floatHand) });
const services = makeServices(client, {});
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

import { signal } from '@preact/signals';
import { render } from 'preact';
import { App } from '../../components/App';
import { loadGameAt } from '../../components/load-ahead';
import { Root } from '../../components/Root';
import { connectExtensionPage } from '../../platform/bridge/extension-page';
import { followCallBeside } from '../../platform/extension/call-beside';
import { openFloat } from '../../platform/extension/float';
import { followKeyboardLayout } from '../../platform/extension/key-labels';
import { followLanguage } from '../../platform/language';
import { makeServices } from '../../platform/services';

void followLanguage();
const client = connectExtensionPage({ holdsHand: signal(true) });
loadGameAt(client.snapshot);
followKeyboardLayout();

render(
  <Root services={makeServices(client, { openFloat, callBeside: followCallBeside() })}>
    <App />
  </Root>,
  document.body,
);

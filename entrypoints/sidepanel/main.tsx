import { signal } from '@preact/signals';
import { render } from 'preact';
import { App } from '../../components/App';
import { Root } from '../../components/Root';
import { connectExtensionPage } from '../../platform/bridge/extension-page';
import { openFloat } from '../../platform/extension/float';
import { makeServices } from '../../platform/services';

const client = connectExtensionPage({ holdsHand: signal(true) });

render(
  <Root services={makeServices(client, { invite: null, openFloat })}>
    <App />
  </Root>,
  document.body,
);

import { signal } from '@preact/signals';
import { render } from 'preact';
import { App } from '../../components/App';
import { Root } from '../../components/Root';
import { extensionScreen } from '../../platform/bridge/extension-screen';
import { openFloat } from '../../platform/extension/float';
import { makeServices } from '../../platform/services';

const screen = extensionScreen({ holdsHand: signal(true) });

render(
  <Root services={makeServices(screen, { invite: null, openFloat })}>
    <App />
  </Root>,
  document.body,
);

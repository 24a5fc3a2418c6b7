import '../../platform/web/start-notice';
import { computed } from '@preact/signals';
import type { UseStore } from 'idb-keyval';
import { type JSX, render } from 'preact';
import { App } from '../../components/App';
import { Root } from '../../components/Root';
import { Elsewhere } from '../../components/web/Elsewhere';
import { connectWebPage } from '../../platform/bridge/web-page';
import { startRuntime } from '../../platform/runtime/runtime';
import { makeServices } from '../../platform/services';
import {
  clearInviteWhile,
  invite,
  invitedCode,
  reloadOnReturn,
} from '../../platform/web/address-bar';
import { watchBackButton } from '../../platform/web/back-button';
import { openProfile, secondPlayerStore } from '../../platform/web/profile';
import { secondPlayerFor } from '../../platform/web/second-player';
import { removeStartNotice } from '../../platform/web/start-notice';
import { followTranslation } from '../../platform/web/translation';
import { keepAwakeWhile, pageVisible } from '../../platform/web/visibility';

function show(page: JSX.Element): void {
  render(null, document.body);
  render(page, document.body);
  removeStartNotice();
}

const askToTakeBack = (): Promise<void> =>
  new Promise((resolve) => show(<Elsewhere onTakeBack={resolve} />));

function play(store: UseStore): void {
  const visible = pageVisible();
  const runtime = startRuntime({ store, invitedTo: invitedCode() });
  const client = connectWebPage(runtime, { holdsHand: visible });
  const secondPlayer = secondPlayerFor(client, secondPlayerStore(), visible);
  const services = makeServices(client, { invite, secondPlayer, interceptBack: watchBackButton() });
  const seated = computed(() => Boolean(client.snapshot.value?.table));
  clearInviteWhile(seated);
  keepAwakeWhile(computed(() => seated.value && visible.value));

  const showApp = (): void =>
    show(
      <Root services={services}>
        <App />
      </Root>,
    );
  computed(() => client.snapshot.value !== null).subscribe((isKnown) => {
    if (!isKnown) return;
    showApp();
    followTranslation(showApp);
  });
}

reloadOnReturn();
void openProfile(invitedCode(), askToTakeBack).then(play);

import { computed } from '@preact/signals';
import { render } from 'preact';
import { App } from '../../components/App';
import { Root } from '../../components/Root';
import { connectWebPage } from '../../platform/bridge/web-page';
import { startRuntime } from '../../platform/runtime/runtime';
import { makeServices } from '../../platform/services';
import { invitedCode, reloadOnReturn, takeInvite } from '../../platform/web/address-bar';
import { claimProfile } from '../../platform/web/profile';
import { keepAwakeWhile, pageVisible } from '../../platform/web/visibility';

function open(profile: string): void {
  const visible = pageVisible();
  const client = connectWebPage(startRuntime({ profile, invitedTo: invitedCode() }), {
    holdsHand: visible,
  });
  const seated = computed(() => Boolean(client.snapshot.value?.table));
  const services = makeServices(client, { invite: takeInvite(seated), openFloat: null });
  keepAwakeWhile(computed(() => seated.value && visible.value));

  render(
    <Root services={services}>
      <App />
    </Root>,
    document.body,
  );
}

reloadOnReturn();
void claimProfile().then(open);

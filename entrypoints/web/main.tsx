import { computed } from '@preact/signals';
import { render } from 'preact';
import { App } from '../../components/App';
import { Root } from '../../components/Root';
import { pageScreen } from '../../platform/bridge/page-screen';
import { startRuntime } from '../../platform/runtime/runtime';
import { makeServices } from '../../platform/services';
import { invitedCode, reloadOnReturn, takeInvite } from '../../platform/web/address-bar';
import { keepAwakeWhile, pageVisible } from '../../platform/web/attention';
import { claimProfile } from '../../platform/web/profile';

function open(profile: string): void {
  const visible = pageVisible();
  const screen = pageScreen(startRuntime({ profile, invitedTo: invitedCode() }), {
    holdsHand: visible,
  });
  const seated = computed(() => Boolean(screen.snapshot.value?.table));
  const services = makeServices(screen, { invite: takeInvite(seated), openFloat: null });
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

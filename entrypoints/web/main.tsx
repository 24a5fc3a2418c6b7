import { computed } from '@preact/signals';
import { render } from 'preact';
import { App } from '../../components/App';
import { ShellContext } from '../../components/shell';
import { pageScreen } from '../../platform/bridge/page-screen';
import { startHub } from '../../platform/hub/hub';
import { makeShell } from '../../platform/shell';
import { reloadOnReturn, takeInvite } from '../../platform/web/address-bar';
import { keepAwakeWhile, pageVisible } from '../../platform/web/attention';
import { claimProfile } from '../../platform/web/profile';

function open(profile: string): void {
  const visible = pageVisible();
  const screen = pageScreen(startHub({ profile }), { holdsHand: visible });
  const seated = computed(() => Boolean(screen.snapshot.value?.table));
  const shell = makeShell(screen, { invite: takeInvite(seated), openFloat: null });
  keepAwakeWhile(computed(() => seated.value && visible.value));

  // Not before the first snapshot, or home would flash up on a reload in mid-game.
  computed(() => screen.snapshot.value !== null).subscribe((isKnown) => {
    render(
      <ShellContext.Provider value={shell}>{isKnown && <App />}</ShellContext.Provider>,
      document.body,
    );
  });
}

reloadOnReturn();
void claimProfile().then(open);

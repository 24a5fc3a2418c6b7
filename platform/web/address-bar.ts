import type { ReadonlySignal } from '@preact/signals';
import { holdsInviteLink, readInvite } from '../../engine/connection/invite';

const inviteInAddress = (): string | null =>
  holdsInviteLink(location.hash) ? location.href : null;

/** The invite link that opened the page, whole or damaged. */
export const invite = inviteInAddress();

export function invitedCode(): string | undefined {
  const reading = readInvite(invite ?? '');
  return 'code' in reading ? reading.code : undefined;
}

/** An invite's code leaves the address bar once it has been used. */
export function clearInviteWhile(seated: ReadonlySignal<boolean>): void {
  function clear(): void {
    if (seated.peek() && invite && inviteInAddress() === invite)
      history.replaceState(history.state, '', location.pathname);
  }
  seated.subscribe(clear);
  addEventListener('hashchange', clear);
}

/** Neither a new invite in this tab nor the Back button loads the page, and both need a fresh start. */
export function reloadOnReturn(): void {
  addEventListener('hashchange', () => {
    if (![null, invite].includes(inviteInAddress())) location.reload();
  });
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

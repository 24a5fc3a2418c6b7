import type { ReadonlySignal } from '@preact/signals';
import { readInvite } from '../../engine/connection/invite';

export function invitedCode(): string | undefined {
  const invite = readInvite(location.href);
  return 'code' in invite ? invite.code : undefined;
}

/** The invite link that opened the page. Its code leaves the address bar once it has been used. */
export function takeInvite(seated: ReadonlySignal<boolean>): string | null {
  const invite = location.hash ? location.href : null;
  seated.subscribe((now) => now && history.replaceState(null, '', location.pathname));
  return invite;
}

/** Neither a new link in this tab nor the Back button loads the page, and both need a fresh start. */
export function reloadOnReturn(): void {
  addEventListener('hashchange', () => location.reload());
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

/** A tab that is alive answers in a few milliseconds. Only one that crashed makes anyone wait. */
const ANSWER_MS = 1000;
const LAST_PROFILE = 'tacit-profile';

const claimOf = (profile: string): string => `tacit-open:${profile}`;

/** Web Locks would do this, but a page on plain http doesn't have them. */
function inUse(profile: string): Promise<boolean> | boolean {
  if (!localStorage.getItem(claimOf(profile))) return false;
  const channel = new BroadcastChannel(claimOf(profile));
  channel.postMessage('anyone?');
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === 'mine' && resolve(true);
    setTimeout(() => resolve(false), ANSWER_MS);
  }).finally(() => channel.close());
}

/**
 * Names this tab's stored seat: the one it had before a reload, or else the first that no open tab
 * holds. So a closed tab's seat is found again, and a second tab is a second player.
 */
export async function claimProfile(): Promise<string> {
  let profile = sessionStorage.getItem(LAST_PROFILE) ?? 'tab-1';
  for (let next = 1; await inUse(profile); next++) profile = `tab-${next}`;

  const claim = claimOf(profile);
  const channel = new BroadcastChannel(claim);
  channel.onmessage = ({ data }) => data === 'anyone?' && channel.postMessage('mine');
  localStorage.setItem(claim, 'yes');
  sessionStorage.setItem(LAST_PROFILE, profile);
  addEventListener('pagehide', () => {
    channel.close();
    localStorage.removeItem(claim);
  });
  return profile;
}

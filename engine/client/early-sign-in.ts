import type { Context } from './context';
import type { Client } from './state';

// Once a whole code has been typed, the client signs in at its own broker while the player reaches
// for Join. That saves two round trips.

const EARLY_SIGN_IN_MS = 15_000;

export function signInEarly(code: string, { client, now }: Context): void {
  client.earlySignIn = { code, until: now + EARLY_SIGN_IN_MS };
}

/** Returns when the wait for a join will be given up. */
export function advanceEarlySignIn(client: Client, now: number): number {
  if (client.earlySignIn && now >= client.earlySignIn.until) client.earlySignIn = null;
  return client.earlySignIn?.until ?? Infinity;
}

import { dequal } from 'dequal/lite';
import { asAnyTable } from '../games';
import { areHandsDealt, type Host, presenceOf } from '../room/host/state';
import { hostIdOf } from '../room/identity';
import type { Context } from './context';
import type { NetworkWish } from './events';
import { freshSave } from './saves/fresh';
import { unfinishedOf } from './saves/unfinished';
import { show } from './screens';
import { seenBy } from './seen';
import { HOME, type Snapshot } from './snapshot';
import type { Client, Session } from './state';

/** Long enough after a silence for a check of the broker to have failed. */
const DOUBT_MS = 8000;
const STANDBY_WISH: NetworkWish = { broker: null, door: null, troubled: false };

function snapshotOf({ session, problem, unfinished }: Client, now: number): Snapshot {
  if (!session) {
    return { ...HOME, problem, unfinished: unfinished.flatMap((kept) => unfinishedOf(kept) ?? []) };
  }
  const seen = seenBy(session.replica, now);
  if (!seen) return { ...HOME, joining: true };
  const { code, broker, shared, canTakeOver, hostHasLeft, hosting, brokerState } = session;
  const table = asAnyTable(seen.table);
  // Play needs no broker, so its absence is told only to someone who is waiting on it.
  const needsBroker =
    table.phase === 'waiting' || (hosting !== null && !areHandsDealt(hosting.host));
  const lacksBroker =
    needsBroker && brokerState?.reachable === false && !session.brokerWarningDismissed;
  return {
    ...HOME,
    ...seen,
    table,
    code: shared ? code : null,
    broker,
    shared,
    canTakeOver,
    hostHasLeft,
    problem: problem ?? (lacksBroker ? 'brokerUnreachable' : null),
  };
}

/** Whether the host may be the one cut off, with a dead socket behind its code. */
function doubtsOwnLine(host: Host, { brokerState }: Session, now: number): boolean {
  if (now < host.silenceAt + DOUBT_MS || brokerState?.reachable === false) return true;
  return host.room.seats.some(
    ({ id, watching }) => !watching && presenceOf(host, id) === 'offline',
  );
}

function wishOf(session: Session, now: number): NetworkWish | null {
  const { shared, broker, code, hosting, replica, joinDeadline } = session;
  if (!shared) return null;
  if (!hosting)
    return { broker, door: null, troubled: replica.lostAt !== null && joinDeadline === null };
  const { host, evict } = hosting;
  return {
    broker,
    door: { id: hostIdOf(code), token: host.room.hostToken, evict },
    troubled: doubtsOwnLine(host, session, now),
  };
}

const isSameWish = (a: NetworkWish | null, b: NetworkWish | null): boolean =>
  a?.broker === b?.broker &&
  a?.troubled === b?.troubled &&
  a?.door?.id === b?.door?.id &&
  a?.door?.token === b?.door?.token &&
  a?.door?.evict === b?.door?.evict;

/** Tells the screens, the network and storage whatever this context has changed for them. */
export function publish({ client, now, effects }: Context): void {
  const { session } = client;
  const snapshot = snapshotOf(client, now);
  if (!dequal(snapshot, client.snapshot)) {
    client.snapshot = snapshot;
    if (session) session.usedAt = now;
  }
  show(client.screens, client.snapshot, effects);

  const wish = session ? wishOf(session, now) : client.earlySignIn && STANDBY_WISH;
  if (!isSameWish(wish, client.wish)) {
    client.wish = wish;
    effects.push({ type: 'network', wish });
  }
  const save = session && freshSave(session);
  if (!session || !save) return;
  session.saved = save;
  effects.push({ type: 'save', save });
}

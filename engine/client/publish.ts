import { displayed } from '../room/guest/display';
import { type Host, presenceOf } from '../room/host/state';
import { hostIdOf } from '../room/identity';
import type { NetworkWish } from './events';
import { freshSave, unfinishedOf } from './save';
import { show } from './screens';
import { HOME, type Snapshot } from './snapshot';
import type { Client, Context, Session } from './state';

/** Long enough after a silence for a check of the broker to have failed. */
const DOUBT_MS = 8000;
const STANDBY_WISH: NetworkWish = { broker: null, door: null, troubled: false };

function snapshotOf({ session, problem, offer }: Client, now: number): Snapshot {
  if (!session)
    return { ...HOME, problem, offer: offer && unfinishedOf(offer.save, offer.savedAt) };
  const seen = displayed(session.guest, now);
  if (!seen) return { ...HOME, joining: true };
  const { code, broker, shared, canTakeOver, hostHasLeft, hosting, brokerState } = session;
  const { phase, tracker } = seen.table;
  // Play needs no broker, so its absence is told only to someone who is waiting on it.
  const needsBroker =
    phase === 'waiting' || (hosting !== null && (phase === 'lobby' || tracker !== null));
  const lacksBroker =
    needsBroker && brokerState?.reachable === false && !session.brokerWarningDismissed;
  return {
    ...HOME,
    ...seen,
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
  return host.table.seats.some(
    ({ id, watching }) => !watching && presenceOf(host, id) === 'offline',
  );
}

function wishOf(session: Session, now: number): NetworkWish | null {
  const { shared, broker, code, hosting, guest, joinDeadline } = session;
  if (!shared) return null;
  if (!hosting)
    return { broker, door: null, troubled: guest.lostAt !== null && joinDeadline === null };
  const { host, evict } = hosting;
  return {
    broker,
    door: { id: hostIdOf(code), token: host.table.doorToken, evict },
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
  if (client.changed || session?.guest.changed) {
    client.changed = false;
    if (session) session.guest.changed = false;
    client.snapshot = snapshotOf(client, now);
  }
  show(client.screens, client.snapshot, effects);

  const wish = session ? wishOf(session, now) : client.earlySignIn && STANDBY_WISH;
  if (!isSameWish(wish, client.wish)) {
    client.wish = wish;
    effects.push({ type: 'network', wish });
  }
  const save = session && freshSave(session);
  if (save) effects.push({ type: 'save', save });
}

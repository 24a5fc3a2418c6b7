import type { Goal } from '../connection/state';
import { presenceOf } from '../room/host/state';
import { hostIdOf } from '../room/identity';
import { seeksHost } from './arrival';
import { meshPeers } from './mesh';
import type { Client, Hosting, Session } from './state';

const idleGoal = (code: string, broker: string | null): Goal => ({
  broker,
  hostId: hostIdOf(code),
  hosting: null,
  seeksHost: false,
  missesSomeone: false,
  silenceAt: -Infinity,
  peers: [],
});

function hostGoal({ code, broker, links }: Session, { host, hostId, evict }: Hosting): Goal {
  const guests = [...links.values()].filter(({ role }) => role === 'guest');
  return {
    ...idleGoal(code, broker),
    hosting: { token: host.room.hostToken, evict },
    seeksHost: hostId === 'taken',
    // An absent watcher too, who may have been a player and be taking the host id just now.
    missesSomeone: host.room.seats.some(({ id }) => presenceOf(host, id) === 'offline'),
    silenceAt: host.silenceAt,
    peers: guests.map(({ peer }) => ({ peer, isLinked: true, dial: null })),
  };
}

/** A newcomer has had no view, so its replica counts the host as quiet throughout. */
const lostWhileWaitingAt = (
  session: Session,
  { heardAt }: { heardAt: number },
  now: number,
): number => (seeksHost(session, now) ? heardAt : -Infinity);

function guestGoal(session: Session, now: number): Goal {
  const { code, broker, replica, arrival } = session;
  return {
    ...idleGoal(code, broker),
    seeksHost: seeksHost(session, now),
    silenceAt: arrival?.asked
      ? lostWhileWaitingAt(session, arrival.asked, now)
      : (replica.quietSince ?? -Infinity),
    peers: meshPeers(replica),
  };
}

/** What the client needs of its connection, if anything. */
export function goalOf({ session, earlySignIn }: Client, now: number): Goal | null {
  if (!session) return earlySignIn && idleGoal(earlySignIn.code, null);
  if (!session.shared) return null;
  return session.hosting ? hostGoal(session, session.hosting) : guestGoal(session, now);
}

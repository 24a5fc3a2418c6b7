import { dequal } from 'dequal/lite';
import { standingFault } from '../connection/faults';
import { asAnyTable } from '../games';
import { areHandsDealt } from '../room/host/state';
import { listNewcomers } from '../room/host/waiting-room';
import { stageOf } from './arrival';
import type { Context } from './context';
import { isHostOutsider } from './kept/as-guest';
import { freshSave } from './saves/fresh';
import { unfinishedOf } from './saves/unfinished';
import { show } from './screens';
import { seenBy } from './seen';
import { HOME, type Snapshot } from './snapshot';
import type { Client } from './state';

function snapshotOf(client: Client, now: number): Snapshot {
  const { session, problem, unfinished, connection } = client;
  if (!session) {
    return { ...HOME, problem, unfinished: unfinished.flatMap((kept) => unfinishedOf(kept) ?? []) };
  }
  const seen = seenBy(session.replica, now);
  const isSlow = connection.broker.status === 'slow';
  if (!seen || session.arrival) {
    const isStillTrying = isSlow || standingFault(connection) !== null;
    const arrival = session.arrival ? stageOf(session.arrival) : 'connecting';
    return { ...HOME, joining: true, arrival, isStillTrying };
  }
  const { code, broker, shared, canTakeOver, hostHasLeft, hosting } = session;
  const table = asAnyTable(seen.table);
  // Play needs no new link, so what stands in the way of one is told only to someone who waits on it.
  const awaitsLink =
    shared && (table.phase === 'waiting' || (hosting !== null && !areHandsDealt(hosting.host)));
  const fault = awaitsLink && !session.isFaultDismissed ? standingFault(connection) : null;
  return {
    ...HOME,
    ...seen,
    table,
    code: shared ? code : null,
    broker,
    shared,
    needsAdmission: hosting?.host.room.needsAdmission ?? false,
    newcomers: hosting ? listNewcomers(hosting.host) : [],
    canTakeOver,
    hostHasLeft,
    isHostOutsider: isHostOutsider(session, client),
    problem: problem ?? fault,
    isStillTrying: awaitsLink && isSlow,
  };
}

/** Tells the screens and storage whatever this step has changed for them. */
export function publish({ client, now, effects }: Context): void {
  const { session } = client;
  const snapshot = snapshotOf(client, now);
  if (!dequal(snapshot, client.snapshot)) {
    client.snapshot = snapshot;
    if (session) session.usedAt = now;
  }
  show(client.screens, client.snapshot, effects);

  const save = session && freshSave(session);
  if (!session || !save) return;
  session.saved = save;
  effects.push({ type: 'save', save });
}

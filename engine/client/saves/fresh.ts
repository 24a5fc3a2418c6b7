import { dequal } from 'dequal/lite';
import { asAnyTable, gameAt } from '../../games';
import type { Host } from '../../room/host/state';
import type { Replica } from '../../room/replica';
import type { Session } from '../state';
import { SAVE_VERSION, type Save } from './save';

/** A guest's save is for finding the table again, so the moves within a run aren't worth a write. */
function isCurrent(saved: Save | null, { view, roster, log }: Replica): boolean {
  if (saved?.role !== 'guest' || saved.roster !== roster || saved.log !== log) return false;
  if (saved.hand && !dequal(saved.hand, view?.hand)) return false;
  const [old, now] = [saved.table, view?.table];
  const isSameRun = now?.phase === 'playing' && old.phase === now.phase;
  return old === now || (isSameRun && old.progress === now.progress);
}

const roomOf = ({ room }: Host): Host['room'] => ({
  ...room,
  seats: room.seats.map((seat) => ({ ...seat })),
});

/** A new save, if anything that a save holds has changed. Later changes leave it alone. */
export function freshSave(session: Session): Save | null {
  const { code, broker, name, shared, hosting, replica, saved } = session;
  const base = { version: SAVE_VERSION, code, broker, name, shared } as const;
  if (session.arrival) return null;
  if (hosting) {
    const { host, evict } = hosting;
    if (!host.unsaved || !host.table) return null;
    host.unsaved = false;
    const { kind } = asAnyTable(host.table);
    return { ...base, role: 'host', kind, room: roomOf(host), state: host.type.save(host), evict };
  }
  const { view, roster, log } = replica;
  if (!view || isCurrent(saved, replica)) return null;
  const { me, table, hand } = view;
  const reported = gameAt(table).hands?.reports && { hand };
  return { ...base, role: 'guest', me, table, roster, log, ...reported };
}

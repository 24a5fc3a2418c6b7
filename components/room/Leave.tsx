import { LogOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { successorsOf, type Table } from '../../engine/room/view';
import { t } from '../../messages';
import { sentences } from '../../messages/formats';
import { useCopy } from '../kept/use-copy';
import { useIsHost, useServices } from '../services';
import { Button, IconButton } from '../ui/Button';
import { SheetButton } from '../ui/SheetButton';
import { guestsOf } from './seats';

/** What the host's leaving does to the others. Null when there are none. */
function hostWarning(table: Table): string | null {
  const guests = guestsOf(table);
  if (guests.length === 0) return null;
  const hasSuccessor = guests.some(({ id }) => successorsOf(table).includes(id));
  return table.phase !== 'lobby' && hasSuccessor ? t.room.othersTakeOver() : t.room.closesTable();
}

export interface LeaveProps {
  table: Table;
  /** What leaving does to a game in progress. Null when there is none. */
  leaveWarning: string | null;
}

/** Asks first where a game in progress would be lost, or others would lose their host. */
export function Leave({ table, leaveWarning }: LeaveProps): JSX.Element {
  const { send } = useServices();
  // The other members open a kept table's lobby again by themselves.
  const staysOpen = useCopy() !== undefined && table.phase === 'lobby';
  const warnings = [leaveWarning, useIsHost(table) && !staysOpen && hostWarning(table)].filter(
    Boolean,
  );
  const leave = (): void => send({ type: 'leave' });
  if (warnings.length === 0) {
    return <IconButton size="small" label={t.room.leave()} icon={<LogOut />} onClick={leave} />;
  }
  return (
    <SheetButton size="small" title={t.room.leave()} face={null} icon={<LogOut />}>
      <p>{sentences(...warnings)}</p>
      <Button kind="danger" onClick={leave}>
        {t.room.confirmLeave()}
      </Button>
    </SheetButton>
  );
}

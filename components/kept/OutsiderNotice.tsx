import type { JSX } from 'preact';
import type { Table } from '../../engine/room/view';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { nameOf } from '../ui/words';

export function OutsiderNotice({ table }: { table: Table }): JSX.Element | null {
  const { snapshot, send } = useServices();
  if (!snapshot.value.isHostOutsider) return null;
  const name = nameOf(table.seats, table.hostSeat);
  return (
    <div class="kept-part stack" role="status">
      <p class="hint">{t.kept.outsider({ name })}</p>
      <Button size="small" onClick={() => send({ type: 'letHostIn' })}>
        {t.kept.letHostIn({ name })}
      </Button>
    </div>
  );
}

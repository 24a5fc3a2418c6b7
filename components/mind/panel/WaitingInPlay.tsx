import type { JSX } from 'preact';
import type { Table } from '../../../engine/room/view';
import { t } from '../../../messages';
import { Waiting } from '../../room/Waiting';

export function WaitingInPlay({ table }: { table: Table }): JSX.Element {
  return (
    <Waiting
      table={table}
      inPlay={{ waiting: t.room.waitingIsFree(), takeOver: t.room.dealtAgain() }}
    />
  );
}

import type { RoomSeat, Table } from '../../engine/room/view';
import { listWords, nameOf, type Words } from '../ui/words';
import { missingSeats } from './seats';

export const absenceWords = ({ name, presence }: RoomSeat): string =>
  presence === 'away'
    ? `${name} has no screen open on the game.`
    : `${name}’s connection, or yours, has gone quiet.`;

/** Whom a waiting table lacks, and why. */
export function waitingStatus(table: Table, hostHasLeft: boolean): Words {
  const { seats, hostSeat } = table;
  if (hostHasLeft) {
    return {
      title: `${nameOf(seats, hostSeat)} has left`,
      detail: 'The table needs a host to go on.',
    };
  }
  const missing = missingSeats(table);
  const names = missing.map(({ id, name }) => (id === hostSeat ? `${name} (the host)` : name));
  return {
    title: `Waiting for ${listWords(names) || 'another player'}`,
    detail: missing.map(absenceWords).join(' '),
  };
}

import type { RoomSeat, Table } from '../../engine/room/view';
import { listWords, nameOf, type Words } from '../ui/words';
import { isHostGone, missingSeats } from './seats';

export const absenceWords = ({ name, presence }: RoomSeat): string =>
  presence === 'away'
    ? `${name} has no screen open on the game.`
    : `${name}’s connection, or yours, has gone quiet.`;

/** A game with pauses says whose connection caused one. */
type WaitingTable = Table & { pause?: { reason: string; seat: number | null } | null };

/** Whom a waiting table lacks, and why. */
export function waitingStatus(table: WaitingTable, hostHasLeft: boolean): Words {
  const { seats, hostSeat, pause } = table;
  if (hostHasLeft) {
    return {
      title: `${nameOf(seats, hostSeat)} has left`,
      detail: 'The table needs a host to go on.',
    };
  }
  const missing = missingSeats(table);
  const names = missing.map(({ id, name }) => (id === hostSeat ? `${name} (the host)` : name));
  const isHostCutOff = pause?.reason === 'silence' && pause.seat === hostSeat && !isHostGone(table);
  return {
    title: `Waiting for ${listWords(names) || 'another player'}`,
    detail: isHostCutOff
      ? `${nameOf(seats, hostSeat)}’s connection dropped.`
      : missing.map(absenceWords).join(' '),
  };
}

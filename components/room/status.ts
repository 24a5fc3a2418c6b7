import type { RoomSeat, Table } from '../../engine/room/view';
import { t } from '../../messages';
import { formatList, sentences } from '../../messages/formats';
import { nameOf, type Words } from '../ui/words';
import { isHostGone, missingSeats } from './seats';

export const absenceWords = ({ name, presence }: RoomSeat): string =>
  presence === 'away' ? t.room.noScreenOpen({ name }) : t.room.goneQuiet({ name });

/** A game with pauses says whose connection caused one. */
type WaitingTable = Table & { pause?: { reason: string; seat: number | null } | null };

/** Whom a waiting table lacks, and why. */
export function waitingStatus(table: WaitingTable, hostHasLeft: boolean): Words {
  const { seats, hostSeat, pause } = table;
  if (hostHasLeft) {
    return {
      title: t.room.hasLeft({ name: nameOf(seats, hostSeat) }),
      detail: t.room.needsHost(),
    };
  }
  const missing = missingSeats(table);
  const names = missing.map(({ id, name }) => (id === hostSeat ? t.room.theHost({ name }) : name));
  const isHostCutOff = pause?.reason === 'silence' && pause.seat === hostSeat && !isHostGone(table);
  return {
    title: names.length
      ? t.common.waitingFor({ names: formatList(names) })
      : t.room.waitingForAnother(),
    detail: isHostCutOff
      ? t.room.hostDropped({ name: nameOf(seats, hostSeat) })
      : sentences(...missing.map(absenceWords)),
  };
}

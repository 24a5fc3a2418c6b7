import type { Holdup, MindTable } from '../../engine/games/mind/view';
import type { SeatId } from '../../engine/room/view';
import { t } from '../../messages';
import { isHostGone } from '../room/seats';
import { whoWords } from '../ui/words';

/** Whom the table is tired of waiting for, and what will come of that. */
export function holdupWords(table: MindTable, me: SeatId | null): string | null {
  const { holdup, seats } = table;
  if (!holdup || isHostGone(table)) return null;
  const { awaits, secondsLeft: seconds } = holdup;
  const names = whoWords(seats.filter(({ id }) => holdup.seats.includes(id)));
  const isMe = me !== null && holdup.seats.includes(me);
  if (seconds === null) return isMe ? t.crowd.waitingForYou() : t.common.waitingFor({ names });
  const words = {
    ready: isMe ? t.crowd.startingWithoutYou : t.crowd.startingWithout,
    presence: t.crowd.goingOnWithout,
    star: t.crowd.throwingStar,
    discard: t.crowd.pickingForThem,
    next: t.crowd.nextGameIn,
  }[awaits];
  const facts = { names, seconds };
  return words(facts);
}

/** Only going on past Ready, or an absence, leaves anyone out. */
export const goOnWords = ({ awaits }: Holdup): string =>
  awaits === 'ready' || awaits === 'presence' ? t.room.goOnWithout() : t.crowd.stopWaiting();

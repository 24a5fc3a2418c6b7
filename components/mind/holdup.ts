import type { Holdup, MindTable } from '../../engine/games/mind/view';
import type { SeatId } from '../../engine/room/view';
import { t } from '../../messages';
import { isHostGone } from '../room/seats';
import { type Words, whoWords } from '../ui/words';

const slowNames = ({ seats }: MindTable, holdup: Holdup): string =>
  whoWords(seats.filter(({ id }) => holdup.seats.includes(id)));

/** Whom the table has long been waiting for. It has no count, so it can be read aloud once. */
export function holdupStatus(table: MindTable, me: SeatId | null): Words | null {
  const { holdup } = table;
  if (!holdup || isHostGone(table)) return null;
  const names = slowNames(table, holdup);
  const isMe = holdup.seats.some((seat) => seat === me);
  return {
    title: isMe ? t.crowd.waitingForYou() : t.common.waitingFor({ names }),
    detail: holdup.secondsLeft === null ? '' : t.crowd.goesOnSoon(),
  };
}

/** The same, with what will come of it and when. */
export function holdupWords(table: MindTable, me: SeatId | null): string | null {
  const [{ holdup }, status] = [table, holdupStatus(table, me)];
  if (!holdup || !status) return null;
  const { awaits, secondsLeft: seconds } = holdup;
  if (seconds === null) return status.title;
  const isMe = holdup.seats.some((seat) => seat === me);
  const words = {
    ready: isMe ? t.crowd.startingWithoutYou : t.crowd.startingWithout,
    presence: t.crowd.goingOnWithout,
    star: t.crowd.throwingStar,
    discard: t.crowd.pickingForThem,
    next: t.crowd.nextGameIn,
  }[awaits];
  const facts = { names: slowNames(table, holdup), seconds };
  return words(facts);
}

/** Only going on past Ready, or an absence, leaves anyone out. */
export const goOnWords = ({ awaits }: Holdup): string =>
  awaits === 'ready' || awaits === 'presence' ? t.room.goOnWithout() : t.crowd.stopWaiting();

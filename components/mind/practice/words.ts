import { lessonFor } from '../../../engine/games/mind/rules/practice';
import type { GameView, MindTable } from '../../../engine/games/mind/view';
import type { SeatId } from '../../../engine/room/view';
import { t } from '../../../messages';
import { nameOf, seatOf } from '../../ui/words';

/** The one thing to do now in a practice. None of it speaks of time, which keeps the secret. */
export function coachWords(table: MindTable, game: GameView, me: SeatId | null): string {
  const lesson = lessonFor(game, game.openHands ?? []);
  const isPaused = table.phase === 'focus';
  if (!lesson) return '';
  if (lesson.name === 'star') return t.practice.coachStar();
  const name = nameOf(table.seats, lesson.seat);
  const isMine = lesson.seat === me;
  if (lesson.name === 'tap') {
    if (isPaused) return t.practice.coachStart();
    return isMine
      ? t.practice.coachTap({ card: lesson.card })
      : t.practice.coachWait({ name, card: lesson.card });
  }
  if (isPaused) return t.practice.coachMistake();
  if (isMine) return t.practice.coachTapTooSoon({ card: lesson.card });
  return seatOf(table.seats, lesson.seat)?.bot
    ? t.practice.coachWatch({ name })
    : t.practice.coachKeepStill({ name });
}

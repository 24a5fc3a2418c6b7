import { lessonFor } from '../../../engine/games/mind/rules/practice';
import type { GameView, MindTable } from '../../../engine/games/mind/view';
import type { SeatId } from '../../../engine/room/view';
import { nameOf, seatOf } from '../../ui/words';

/** The one thing to do now in a practice. None of it speaks of time, which keeps the secret. */
export function coachWords(table: MindTable, game: GameView, me: SeatId | null): string {
  const lesson = lessonFor(game, game.openHands ?? []);
  const isPaused = table.phase === 'focus';
  if (!lesson) return '';
  if (lesson.name === 'star') return 'Stuck? Press Throw a star. Everyone drops their lowest card.';
  const name = nameOf(table.seats, lesson.seat);
  const isMine = lesson.seat === me;
  if (lesson.name === 'tap') {
    if (isPaused) return 'Together, play every card from low to high. Press Ready.';
    return isMine
      ? `Your ${lesson.card} is the lowest card. Tap it.`
      : `${name} has the lowest card, so wait for the ${lesson.card}.`;
  }
  if (isPaused) return 'Now see what a mistake does. Press Ready.';
  if (isMine) return `Tap your ${lesson.card} too soon, on purpose.`;
  return seatOf(table.seats, lesson.seat)?.bot
    ? `Watch. ${name} is about to play too soon.`
    : `Keep still. ${name} will play too soon, on purpose.`;
}

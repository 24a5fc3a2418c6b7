import { isRising } from '../../../engine/games/the-game/rules/piles';
import type { Lesson } from '../../../engine/games/the-game/rules/practice';
import { t } from '../../../messages';
import { nameOf } from '../../ui/words';
import type { Shown } from '../controls';

/** The one thing to do now in a practice. */
export function coachWords(lesson: Lesson, { table, board }: Shown): string {
  switch (lesson.name) {
    case 'goFirst':
      return t.theGamePractice.goFirst();
    case 'place':
      return t.theGamePractice.place({ card: lesson.card, isRising: isRising(lesson.pile) });
    case 'backwards':
      return t.theGamePractice.backwards(lesson);
    case 'finish':
      return t.theGamePractice.finish(lesson);
    case 'mark':
      return t.theGamePractice.mark();
    case 'endTurn':
      return t.theGamePractice.endTurn();
    case 'watch':
      return t.theGamePractice.watch({ name: nameOf(table.seats, board.active) });
    case 'stuck':
      return t.theGamePractice.stuck();
  }
}

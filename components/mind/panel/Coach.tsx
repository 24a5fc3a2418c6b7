import '../../table/coach.css';
import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { coachWords } from '../practice/words';
import type { BoardProps } from './props';

/** In a practice it takes the tip's place, in play too. */
export function Coach({ table, game, me }: BoardProps): JSX.Element {
  return (
    <p class="coach" role="status">
      <Lightbulb />
      {coachWords(table, game, me)}
    </p>
  );
}

import type { JSX } from 'preact';
import type { Mark } from '../../../engine/games/the-game/view';
import type { RoomSeat } from '../../../engine/room/view';
import { Character } from '../../ui/Character';
import { seatOf } from '../../ui/words';

/** A picture of who asks the others to keep off one pile, and of the strongest plea. */
export function MarkSign(props: { marks: Mark[]; seats: readonly RoomSeat[] }): JSX.Element | null {
  const marks = props.marks.toSorted((a, b) => a.strength - b.strength);
  const strongest = marks.at(-1)?.strength;
  if (!strongest) return null;
  return (
    <span key={strongest} class="mark-sign" data-strength={strongest} aria-hidden="true">
      {marks.map(({ seat, strength }) => (
        <Character
          key={seat}
          colour={seatOf(props.seats, seat)?.colour ?? 0}
          mood={strength > 2 ? 'wincing' : strength > 1 ? 'hushed' : 'calm'}
        />
      ))}
      <b>{'!'.repeat(strongest)}</b>
    </span>
  );
}

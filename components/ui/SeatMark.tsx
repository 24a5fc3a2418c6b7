import type { JSX } from 'preact';
import { bodyOf } from './characters';

/** Both take a seat's `colour`. The shape tells players apart where the colour can't. */
export const seatShape = (colour: number): string => bodyOf(colour).path;
export const seatColour = (colour: number): string => `var(--seat-${colour})`;

/** A picture only. Its size is the CSS `--mark-size`. */
export function SeatMark({ colour }: { colour: number }): JSX.Element {
  return (
    <svg
      class="seat-mark"
      viewBox="0 0 24 24"
      style={{ color: seatColour(colour) }}
      aria-hidden="true"
    >
      <path d={seatShape(colour)} />
    </svg>
  );
}

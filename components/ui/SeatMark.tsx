import type { JSX } from 'preact';

/** In a 24 px box: disc, square, triangle, diamond, moon, cross, drop, hourglass. */
const SHAPES = [
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z',
  'M4 4h16v16H4z',
  'M12 3.5 21.5 20h-19z',
  'M12 2l9 10-9 10-9-10z',
  'M11 3a9.2 9.2 0 1 0 10 11A8 8 0 0 1 11 3z',
  'M9.5 3h5v6.5H21v5h-6.5V21h-5v-6.5H3v-5h6.5z',
  'M12 2c4 5 7 8 7 13a7 7 0 0 1-14 0c0-5 3-8 7-13z',
  'M4 3h16l-6 9 6 9H4l6-9z',
] as const;

/** Both take a seat's `colour`. The shape tells players apart where the colour can't. */
export const seatShape = (colour: number): string => SHAPES[colour] ?? SHAPES[0];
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

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Card, faceOf, type Pile } from '../../engine/games/mind/rules/cards';
import { classes } from './classes';

/** Beside a second pile, a card points the way that its own pile goes. */
const OUTLINES = {
  plain: 'M10 0h80q10 0 10 10v120q0 10-10 10H10q-10 0-10-10V10Q0 0 10 0z',
  up: 'M45 1q5-2 10 0l39 15q6 2 6 9v105q0 10-10 10H10q-10 0-10-10V25q0-7 6-9z',
  down: 'M45 139q5 2 10 0l39-15q6-2 6-9V10q0-10-10-10H10Q0 0 0 10v105q0 7 6 9z',
};
const ARROWS = { up: 'M37 30l13-12 13 12', down: 'M37 110l13 12 13-12' };
const RIPPLES = {
  top: 'M42 6a8 8 0 0 0 16 0M35 6a15 15 0 0 0 30 0M28 6a22 22 0 0 0 44 0',
  bottom: 'M42 134a8 8 0 0 1 16 0M35 134a15 15 0 0 1 30 0M28 134a22 22 0 0 1 44 0',
};

interface CardFaceProps {
  /** Null shows the back. */
  card: Card | null;
  /** In a game of two piles: the one that this card belongs on. */
  arrow?: Pile | undefined;
  /** Drops the ornament for a larger numeral, under about 48 px. */
  small?: boolean;
  /** The outline of a place where no card lies, which hints at a back if cards go face down. */
  slot?: boolean | 'faceDown';
  class?: string;
}

/** A picture only: whatever holds it gives the name. Its width is the CSS `--card-width`. */
export function CardFace(props: CardFaceProps): JSX.Element {
  const { card, arrow, small, slot, class: extra } = props;
  return useMemo(() => drawCard(props), [card, arrow, small, slot, extra]);
}

function drawCard({ card, arrow, small, slot, class: extra }: CardFaceProps): JSX.Element {
  const outline = OUTLINES[arrow ?? 'plain'];
  const face = card === null ? null : faceOf(card);
  const back = face === null && slot !== true;
  const fontSize = (face === 100 ? 48 : 66) * (small ? 1.08 : 1);
  const middle = 70 + (small && arrow ? { up: 10, down: -10 }[arrow] : 0);
  return (
    <svg
      class={classes('card', arrow, slot && 'slot', back && 'back', extra)}
      viewBox="0 0 100 140"
      aria-hidden="true"
    >
      <path class="card-paper" d={outline} />
      {!small && !slot && (
        <g class="card-trim">
          <path d={outline} transform="matrix(.88 0 0 .914 6 6)" />
          {face !== null && arrow !== 'up' && <path d={RIPPLES.top} />}
          {face !== null && arrow !== 'down' && <path d={RIPPLES.bottom} />}
        </g>
      )}
      {arrow && <path class="card-arrow" d={ARROWS[arrow]} />}
      {back && (
        <g class="card-trim" stroke-width={small ? 4 : 1.5}>
          {(small ? [8, 24] : [4, 13, 22, 31]).map((radius) => (
            <circle key={radius} cx="50" cy="70" r={radius} opacity={1 - radius / 48} />
          ))}
        </g>
      )}
      {face !== null && (
        <text x="50" y={middle + fontSize * 0.35} font-size={fontSize} letter-spacing="-1">
          {face}
        </text>
      )}
    </svg>
  );
}

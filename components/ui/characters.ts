/** The drawings, as paths in a 24 px box, so that a canvas can draw them too. */
interface Body {
  path: string;
  /** Where the face sits, and its scale. */
  faceY: number;
  faceScale: number;
}

const DISC: Body = { path: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z', faceY: 12, faceScale: 1 };

/** By a seat's `colour`: disc, square, triangle, diamond, ghost, flower, drop, cat. */
const BODIES: readonly Body[] = [
  DISC,
  {
    path: 'M7 4h10q3.5 0 3.5 3.5v10Q20.5 21 17 21H7q-3.5 0-3.5-3.5v-10Q3.5 4 7 4z',
    faceY: 12.3,
    faceScale: 1,
  },
  {
    path: 'M9.8 4q2.2-3.2 4.4 0l7.4 13.4Q23.3 21 19.4 21H4.6Q.7 21 2.4 17.4z',
    faceY: 14.4,
    faceScale: 0.88,
  },
  {
    path: 'M9.8 2.8q2.2-2 4.4 0l7 7q2 2.2 0 4.4l-7 7q-2.2 2-4.4 0l-7-7q-2-2.2 0-4.4z',
    faceY: 11.8,
    faceScale: 0.92,
  },
  {
    path: 'M3.6 11.4a8.4 8.4 0 0 1 16.8 0v8q-.4 2.8-3 1.2L16 19.8l-2.6 1.3q-1.4.6-2.8 0L8 19.8l-1.4.8q-2.6 1.6-3-1.2z',
    faceY: 11.4,
    faceScale: 0.96,
  },
  {
    path: 'M7.4 5.9a4.7 4.7 0 0 1 9.2 0 4.7 4.7 0 0 1 2.85 8.75A4.7 4.7 0 0 1 12 20.05a4.7 4.7 0 0 1-7.45-5.4A4.7 4.7 0 0 1 7.4 5.9z',
    faceY: 12,
    faceScale: 0.92,
  },
  {
    path: 'M11 2.2q1-1 2 0c3.5 3.6 7.2 7 7.2 11.6 0 4.5-3.7 7.4-8.2 7.4s-8.2-2.9-8.2-7.4C3.8 9.2 7.5 5.8 11 2.2z',
    faceY: 13.6,
    faceScale: 0.92,
  },
  {
    path: 'M3.6 4.2q.1-2 1.8-1l3.8 2.7q2.8-.7 5.6 0l3.8-2.7q1.7-1 1.8 1l.6 9.3c0 5-4 7.5-9 7.5s-9-2.5-9-7.5z',
    faceY: 13,
    faceScale: 1,
  },
];

export const bodyOf = (colour: number): Body => BODIES[colour] ?? DISC;

const OPEN_EYES = 'M-3.2-1.9v.9M3.2-1.9v.9';

/** Round strokes about the face's centre. A closed mouth is filled. */
export const FACES = {
  calm: { lines: `${OPEN_EYES}M-1.9 2.2q1.9 1.9 3.8 0`, mouth: '' },
  focused: { lines: 'M-4.8-1.4q1.5 1.6 3 0M1.8-1.4q1.5 1.6 3 0M-1.2 2.8q1.2.8 2.4 0', mouth: '' },
  wincing: {
    lines: 'M-4.5-2.7l2.4 1.3-2.4 1.3M4.5-2.7 2.1-1.4l2.4 1.3M-2.6 3.3l1.3-.8 1.3.8 1.3-.8 1.3.8',
    mouth: '',
  },
  cheering: {
    lines: 'M-4.7-1.1q1.4-2.2 2.8 0M1.9-1.1q1.4-2.2 2.8 0',
    mouth: 'M-2.3 1.6h4.6Q2 4.5 0 4.5t-2.3-2.9z',
  },
  hushed: { lines: `${OPEN_EYES}M-2 2.8h4`, mouth: '' },
} as const;
export type Mood = keyof typeof FACES;

/** A character's body and its player's cards: bright in both themes, under `--card-ink`. */
export const seatPaint = (colour: number): string => `var(--paint-${colour})`;

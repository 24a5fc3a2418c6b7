/** The drawings, as paths in a 24 px box, so that a canvas can draw them too. */
interface Body {
  path: string;
  /** Where the face sits, and its scale. */
  faceY: number;
  faceScale: number;
}

const DISC: Body = { path: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z', faceY: 12, faceScale: 1 };

/** By a seat's `colour`: disc, square, triangle, diamond, ghost, flower, drop, cat, heart, bear, toadstool, star, cloud, rabbit, crown, sprout. */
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
  {
    path: 'M12 6.2C13.2 4.2 15 3.2 17 3.2c3.2 0 5.4 2.6 5.4 5.8 0 5.2-5.4 9.4-9.4 12.1q-1 .6-2 0C7 18.4 1.6 14.2 1.6 9c0-3.2 2.2-5.8 5.4-5.8 2 0 3.8 1 5 3z',
    faceY: 11.6,
    faceScale: 0.95,
  },
  {
    path: 'M3.8 9.4A3.7 3.7 0 1 1 9.2 5.4q2.8-.8 5.6 0a3.7 3.7 0 1 1 5.4 4Q21 11.2 21 13.3c0 4.9-4 7.7-9 7.7s-9-2.8-9-7.7q0-2.1.8-3.9z',
    faceY: 13,
    faceScale: 1,
  },
  {
    path: 'M1.4 13C1.4 7 6 2.6 12 2.6S22.6 7 22.6 13q0 2.6-2.6 2.8l-3.8.3.5 3q.2 2.1-2 2.1H9.3q-2.2 0-2-2.1l.5-3-3.8-.3Q1.4 15.6 1.4 13z',
    faceY: 9.8,
    faceScale: 0.95,
  },
  {
    path: 'M10.5 2.2q1.5-1.8 3 0l2.7 4.2 4.9 1.4q2.2.9.9 2.9l-3.1 4 .2 5q-.2 2.3-2.4 1.7L12 19.7l-4.7 1.7q-2.2.6-2.4-1.7l.2-5-3.1-4q-1.3-2 .9-2.9l4.9-1.4z',
    faceY: 12.2,
    faceScale: 0.85,
  },
  {
    path: 'M6 20.5a5.2 5.2 0 0 1-1.1-10.3 4 4 0 0 1 4.3-4.4 5.6 5.6 0 0 1 10 4.5A5.2 5.2 0 0 1 18 20.5z',
    faceY: 13.6,
    faceScale: 0.95,
  },
  {
    path: 'M6.2 9.6C4.6 6 4.6.6 7.4.6c2.4 0 3.3 4 3.4 7.2h2.4c.1-3.2 1-7.2 3.4-7.2 2.8 0 2.8 5.4 1.2 9q2.6 2 2.6 5.2c0 4.2-3.8 6.4-8.4 6.4S3.6 19 3.6 14.8q0-3.2 2.6-5.2z',
    faceY: 14.2,
    faceScale: 0.92,
  },
  {
    path: 'M2.2 5.6q0-1.8 1.5-.8l4 3.4 3.4-5q.9-1.1 1.8 0l3.4 5 4-3.4q1.5-1 1.5.8l-1.3 13Q20.2 21 17.8 21H6.2q-2.4 0-2.7-2.4z',
    faceY: 14,
    faceScale: 0.95,
  },
  {
    path: 'M11.4 7.6C8.2 7.6 5.6 5.6 5.4 1.8c3.4-.2 5.6 1.4 6.6 3.8 1-2.4 3.2-4 6.6-3.8-.2 3.8-2.8 5.8-6 5.8 5 .2 8.8 2.8 8.8 7 0 4.4-4.2 6.6-9.4 6.6S2.6 19 2.6 14.6c0-4.2 3.8-6.8 8.8-7z',
    faceY: 14,
    faceScale: 0.95,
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

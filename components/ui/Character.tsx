import type { JSX } from 'preact';
import { bodyOf, FACES, type Mood, seatPaint } from './characters';
import { classes } from './classes';
import { seatColour } from './SeatMark';

interface CharacterProps {
  /** A seat's `colour`. */
  colour: number;
  /** Only ever a reaction to what the whole table has seen. */
  mood?: Mood | undefined;
  handUp?: boolean | undefined;
  class?: string;
}

/** Both of a character's colours, for it and for whatever belongs to its player. */
export const seatStyle = (colour: number): Record<string, string> => ({
  '--seat': seatColour(colour),
  '--paint': seatPaint(colour),
});

const RIGHT_ARM = 'M17 15q6.5-1 6.8-8';
const LEFT_ARM = 'M7 15Q.5 14 .2 7';

/** The drawing alone, in a 24 px box, for use inside a larger picture. */
export function CharacterArt({ colour, mood = 'calm', handUp }: CharacterProps): JSX.Element {
  const { path, faceY, faceScale } = bodyOf(colour);
  const { lines, mouth } = FACES[mood];
  const arms = handUp ? RIGHT_ARM : mood === 'cheering' && RIGHT_ARM + LEFT_ARM;
  return (
    <g class="character-art" style={seatStyle(colour)}>
      {arms && <path class="character-arms" d={arms} />}
      {handUp && <circle class="character-body" cx="23.8" cy="5.5" r="2.2" />}
      <path class="character-body" d={path} />
      <g class="character-face" transform={`translate(12 ${faceY}) scale(${faceScale})`}>
        <path class="character-cheeks" d="M-5.4 1.7h.6M4.8 1.7h.6" />
        <path d={lines} />
        {mouth && <path class="character-mouth" d={mouth} />}
      </g>
    </g>
  );
}

/** A picture only: whatever holds it gives the name. Its size is the CSS `--character-size`. */
export function Character(props: CharacterProps): JSX.Element {
  return (
    <svg
      class={classes('character', props.class)}
      data-mood={props.mood}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <CharacterArt {...props} />
    </svg>
  );
}

import './kept.css';
import type { JSX } from 'preact';
import { Character } from '../ui/Character';

const MOST_FACES = 3;

/** A few of the people at a small table. */
export function Emblem({ people }: { people: { colour: number }[] }): JSX.Element {
  const colours = people.map(({ colour }) => colour).sort((a, b) => a - b);
  return (
    <span class="kept-emblem">
      {colours.slice(0, MOST_FACES).map((colour, place) => (
        <Character key={place} colour={colour} />
      ))}
    </span>
  );
}

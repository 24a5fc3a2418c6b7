import './kept.css';
import { Trophy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { type KeptTable, membersOf, nameOf } from '../../engine/kept/table';
import { Character } from '../ui/Character';
import { bestWords } from './words';

const MOST_FACES = 4;

interface HeadingProps {
  table: KeptTable;
  id?: string;
  /** Stands at the end of the row. */
  children?: ComponentChildren;
}

/** Some of the members round a small table. */
export function Emblem({ colours }: { colours: number[] }): JSX.Element {
  return (
    <span class="kept-emblem">
      {colours.slice(0, MOST_FACES).map((colour, place) => (
        <Character key={place} colour={colour} />
      ))}
    </span>
  );
}

export function Heading({ table, id, children }: HeadingProps): JSX.Element {
  const colours = [...new Set(membersOf(table).map(({ colour }) => colour))];
  return (
    <header class="kept-heading">
      <Emblem colours={colours.sort((a, b) => a - b)} />
      <div class="fill">
        <h2 id={id}>
          <bdi>{nameOf(table)}</bdi>
        </h2>
        <p class="kept-best">
          <Trophy /> {bestWords(table)}
        </p>
      </div>
      {children}
    </header>
  );
}

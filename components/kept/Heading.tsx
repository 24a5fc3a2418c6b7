import { Trophy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { type KeptTable, membersOf, nameOf } from '../../engine/kept/table';
import { Emblem } from './Emblem';
import { bestWords } from './words';

interface HeadingProps {
  table: KeptTable;
  id?: string;
  /** Stands at the end of the row. */
  children?: ComponentChildren;
}

export function Heading({ table, id, children }: HeadingProps): JSX.Element {
  return (
    <header class="kept-heading">
      <Emblem people={membersOf(table)} />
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

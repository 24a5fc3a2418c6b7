import { Layers } from 'lucide-preact';
import type { JSX } from 'preact';
import { SheetButton } from '../../ui/SheetButton';
import { MoveCards } from './MoveCards';
import type { BoardProps } from './props';

/** Opens every card that has gone at this level. */
export function CardsSoFar({ table, game }: BoardProps): JSX.Element {
  return (
    <SheetButton class="side-action" kind="quiet" title="Cards so far" icon={<Layers />}>
      <MoveCards label="In order of play" moves={game.moves} table={table} />
    </SheetButton>
  );
}

import { Layers } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../messages';
import { SheetButton } from '../../ui/SheetButton';
import { MoveCards } from './MoveCards';
import type { BoardProps } from './props';

/** Opens every card that has gone at this level. */
export function CardsSoFar({ table, game }: BoardProps): JSX.Element {
  return (
    <SheetButton class="side-action" kind="quiet" title={t.panel.cardsSoFar()} icon={<Layers />}>
      <MoveCards label={t.panel.inOrderOfPlay()} moves={game.moves} table={table} />
    </SheetButton>
  );
}

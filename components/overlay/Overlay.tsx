import { ChevronDown, ChevronUp, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Snapshot } from '../../engine/client/snapshot';
import type { AnyTable } from '../../engine/games';
import type { Settings } from '../../engine/settings';
import type { CompactServices } from '../mind/compact/controls';
import { useShown } from '../mind/compact/shown';
import { ScoreTitle } from '../mind/pieces/ScoreTitle';
import { IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import { guardPresses } from '../ui/press-guard';
import { CompactView } from './CompactView';
import { DragBar, type Spot } from './DragBar';

interface OverlayProps {
  snapshot: Snapshot;
  table: AnyTable;
  remote: CompactServices;
  theme: Settings['theme'];
  place: Spot & { collapsed: boolean };
  hidden: boolean;
  onPlace(change: Partial<OverlayProps['place']>): void;
  /** The place is worth remembering. */
  onDrop(): void;
  onHide(): void;
}

/**
 * The table in a frame that floats over the call. Collapsing and hiding are left to CSS, so that
 * the shortcut and a pile that is being turned carry on underneath.
 */
export function Overlay(props: OverlayProps): JSX.Element {
  const { snapshot, table, remote, place, onPlace, onDrop } = props;
  const shown = useShown(table);
  return (
    <section
      ref={guardPresses}
      class={classes('compact overlay', place.collapsed && 'collapsed')}
      hidden={props.hidden}
      lang="en"
      aria-label="Tacit"
      data-theme={props.theme}
      data-phase={table.phase}
    >
      <DragBar spot={place} onMove={onPlace} onDrop={onDrop}>
        <ScoreTitle table={table} shownLevel={shown?.score.level} />
        <IconButton
          size="small"
          label={place.collapsed ? 'Expand' : 'Collapse'}
          icon={place.collapsed ? <ChevronDown /> : <ChevronUp />}
          onClick={() => {
            onPlace({ collapsed: !place.collapsed });
            onDrop();
          }}
        />
        <IconButton
          size="small"
          label="Hide"
          title="Hide. Tacit’s toolbar button brings it back."
          icon={<X />}
          onClick={props.onHide}
        />
      </DragBar>
      <CompactView snapshot={snapshot} table={table} shown={shown} remote={remote} />
    </section>
  );
}

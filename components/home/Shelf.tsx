import { SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { Settings } from '../settings/Settings';
import { SheetButton } from './SheetButton';

/** The pages that are at hand from every screen. */
export function Shelf(): JSX.Element {
  return (
    <div class="shelf">
      <SheetButton kind="quiet" title="Settings" icon={<SlidersHorizontal />}>
        <Settings />
      </SheetButton>
    </div>
  );
}

import { BookOpen, SlidersHorizontal, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Guide } from '../guide/Guide';
import { History } from '../history/History';
import { Settings } from '../settings/Settings';
import { SheetButton } from '../ui/SheetButton';

/** The pages that are at hand from every screen. */
export function AppMenu(): JSX.Element {
  return (
    <div class="app-menu">
      <SheetButton kind="quiet" title="How to play" icon={<BookOpen />}>
        <Guide />
      </SheetButton>
      <SheetButton kind="quiet" title="History" icon={<Trophy />}>
        <History />
      </SheetButton>
      <SheetButton kind="quiet" title="Settings" icon={<SlidersHorizontal />}>
        <Settings />
      </SheetButton>
    </div>
  );
}

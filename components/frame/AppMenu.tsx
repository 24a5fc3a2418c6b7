import { BookOpen, SlidersHorizontal, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../messages';
import { SheetButton } from '../ui/SheetButton';
import { Guide, History, Settings } from './pages';

export function HowToPlay({ size }: { size?: 'small' }): JSX.Element {
  return (
    <SheetButton kind="quiet" size={size} title={t.frame.howToPlay()} icon={<BookOpen />}>
      <Guide />
    </SheetButton>
  );
}

/** The pages that are at hand from every screen. A lobby keeps How to play in view by itself. */
export function AppMenu({ inLobby }: { inLobby?: boolean }): JSX.Element {
  return (
    <div class="app-menu">
      {!inLobby && <HowToPlay />}
      <SheetButton kind="quiet" title={t.frame.history()} icon={<Trophy />}>
        <History />
      </SheetButton>
      <SheetButton kind="quiet" title={t.frame.settings()} icon={<SlidersHorizontal />}>
        <Settings />
      </SheetButton>
    </div>
  );
}

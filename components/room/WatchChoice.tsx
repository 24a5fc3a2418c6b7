import { Eye, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Table } from '../../engine/room/view';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { SheetButton } from '../ui/SheetButton';
import { seatOf } from '../ui/words';

interface WatchChoiceProps {
  table: Table;
  /** Everyone, if left out. */
  offeredTo?: 'players' | 'watchers';
}

/** Between playing and only watching, in any game. */
export function WatchChoice({ table, offeredTo }: WatchChoiceProps): JSX.Element | null {
  const { snapshot, send } = useServices();
  const mine = seatOf(table.seats, snapshot.value.me);
  if (!mine || offeredTo === (mine.watching ? 'players' : 'watchers')) return null;
  const choose = (watching: boolean) => (): void => send({ type: 'watch', watching });
  if (mine.onlyWatches) {
    return (
      <Button size="small" icon={<UserPlus />} onClick={choose(false)}>
        {t.crowd.play()}
      </Button>
    );
  }
  if (mine.watching || ['lobby', 'won', 'lost'].includes(table.phase)) {
    return (
      <Button size="small" kind="quiet" icon={<Eye />} onClick={choose(true)}>
        {mine.watching ? t.crowd.stayWatching() : t.crowd.watch()}
      </Button>
    );
  }
  return (
    <SheetButton size="small" icon={<Eye />} title={t.crowd.watch()}>
      <p>{t.crowd.watchWarning()}</p>
      <Button kind="primary" onClick={choose(true)}>
        {t.crowd.confirmWatch()}
      </Button>
    </SheetButton>
  );
}

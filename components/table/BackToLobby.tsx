import type { JSX } from 'preact';
import type { Table } from '../../engine/room/view';
import { t } from '../../messages';
import { guestsOf } from '../room/seats';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { SheetButton } from '../ui/SheetButton';

/** The host's way to end a game, or an ending that others may still be looking at. */
export function BackToLobby({ table, isOver }: { table: Table; isOver: boolean }): JSX.Element {
  const { send } = useServices();
  const toLobby = (): void => send({ type: 'toLobby' });
  const confirm = (
    <Button kind="danger" onClick={toLobby}>
      {t.panel.confirmToLobby()}
    </Button>
  );
  if (!isOver) {
    return (
      <SheetButton kind="danger" title={t.panel.endGame()}>
        <p>{t.panel.endGameWarning()}</p>
        {confirm}
      </SheetButton>
    );
  }
  if (guestsOf(table).length === 0) {
    return (
      <Button kind="quiet" size="small" onClick={toLobby}>
        {t.panel.toLobby()}
      </Button>
    );
  }
  return (
    <SheetButton kind="quiet" size="small" title={t.panel.toLobby()}>
      <p>{t.panel.toLobbyWarning()}</p>
      {confirm}
    </SheetButton>
  );
}

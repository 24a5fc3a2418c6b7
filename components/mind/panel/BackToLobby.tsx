import type { JSX } from 'preact';
import type { MindTable } from '../../../engine/games/mind/view';
import { guestsOf } from '../../room/seats';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { SheetButton } from '../../ui/SheetButton';

/** The host's way to end a game, or an ending that others may still be looking at. */
export function BackToLobby({ table }: { table: MindTable }): JSX.Element {
  const { snapshot, send } = useServices();
  function toLobby(): void {
    // A practice that began at home has no code yet.
    if (!snapshot.value.shared) send({ type: 'share' });
    send({ type: 'toLobby' });
  }
  const confirm = (
    <Button kind="danger" onClick={toLobby}>
      Yes, back to the lobby
    </Button>
  );
  if (!table.game?.outcome) {
    return (
      <SheetButton kind="danger" title="End this game">
        <p>Everyone goes back to the lobby, and this game can’t be resumed.</p>
        {confirm}
      </SheetButton>
    );
  }
  if (guestsOf(table).length === 0) {
    return (
      <Button kind="quiet" size="small" onClick={toLobby}>
        Back to the lobby
      </Button>
    );
  }
  return (
    <SheetButton kind="quiet" size="small" title="Back to the lobby">
      <p>Everyone goes back to the lobby, even those who are still looking at the result.</p>
      {confirm}
    </SheetButton>
  );
}

import { Tablet } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_UNITS } from '../../../engine/room/names';
import { ProblemNotice } from '../../problems/ProblemNotice';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { SheetButton } from '../../ui/SheetButton';
import { nameOf } from '../../ui/words';
import { AsSecondPlayer } from './AsSecondPlayer';

const SHARE_HINT =
  'Lay the tablet flat between you, and each take one end. A book stood across the middle keeps your cards secret.';

/** In the lobby of the web page, where the screen may be a tablet. */
export function AddSecondPlayer(): JSX.Element | null {
  const { snapshot, secondPlayer } = useServices();
  const [name, setName] = useState('');
  const { code, broker } = snapshot.value;
  if (!secondPlayer || !code) return null;
  const { table, me, joining } = secondPlayer.snapshot.value;

  if (table) {
    return (
      <div class="row">
        <p class="hint fill">{nameOf(table.seats, me)} plays at the far end of this screen.</p>
        <Button kind="quiet" size="small" onClick={() => secondPlayer.send({ type: 'leave' })}>
          Stop sharing
        </Button>
      </div>
    );
  }
  const join = (event: Event): void => {
    event.preventDefault();
    secondPlayer.send({ type: 'join', name, code, broker });
  };
  return (
    <SheetButton title="Two on this screen" icon={<Tablet />}>
      <form class="stack" onSubmit={join}>
        <p>{SHARE_HINT}</p>
        <label class="field">
          Second player’s name
          <input
            class="input"
            value={name}
            maxLength={MAX_NAME_UNITS}
            dir="auto"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <Button type="submit" kind="primary" disabled={joining}>
          Add this player
        </Button>
        <AsSecondPlayer>
          <ProblemNotice />
        </AsSecondPlayer>
      </form>
    </SheetButton>
  );
}

import type { JSX } from 'preact';
import type { Offer } from '../../engine/client/snapshot';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { listWords } from '../ui/words';

const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SavedGame({ offer }: { offer: Offer }): JSX.Element {
  const { send } = useServices();
  const { kind, level, names, savedAt } = offer;
  return (
    <section class="box stack saved-game">
      <div>
        <h2>
          A saved {kind}, at level {level}
        </h2>
        <p class="hint">{kind === 'game' && listWords(names)}</p>
        <p class="hint">{moments.format(savedAt)}</p>
      </div>
      <div class="row">
        <Button class="fill" kind="primary" onClick={() => send({ type: 'resume' })}>
          Resume
        </Button>
        <Button onClick={() => send({ type: 'discardUnfinished' })}>Forget it</Button>
      </div>
    </section>
  );
}

import type { JSX } from 'preact';
import type { Unfinished } from '../../engine/client/snapshot';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { listWords } from '../ui/words';

const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function titleOf({ kind, level, outcome }: Unfinished): string {
  if (kind === 'mind')
    return outcome ? 'A won game, to play on blind' : `A saved game, at level ${level}`;
  if (outcome === 'won') return `A saved tracker, won at level ${level}`;
  return outcome ? `A saved tracker, lost at level ${level}` : `A saved tracker, at level ${level}`;
}

export function SavedGame({ game }: { game: Unfinished }): JSX.Element {
  const { send } = useServices();
  const { code, kind, names, savedAt } = game;
  return (
    <section class="box stack saved-game">
      <div>
        <h2>{titleOf(game)}</h2>
        <p class="hint">{kind === 'mind' && listWords(names)}</p>
        <p class="hint">{moments.format(savedAt)}</p>
      </div>
      <div class="row">
        <Button class="fill" kind="primary" onClick={() => send({ type: 'resume', code })}>
          Resume
        </Button>
        <Button onClick={() => send({ type: 'discardUnfinished', code })}>Forget it</Button>
      </div>
    </section>
  );
}

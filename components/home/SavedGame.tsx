import type { JSX } from 'preact';
import type { Unfinished } from '../../engine/client/snapshot';
import { t } from '../../messages';
import { formatDate, formatList } from '../../messages/formats';
import { useServices } from '../services';
import { Button } from '../ui/Button';

function titleOf({ kind, level, outcome }: Unfinished): string {
  if (kind !== 'mind') return t.home.savedTracker({ outcome, level });
  return outcome ? t.home.savedWon() : t.home.savedGame({ level });
}

export function SavedGame({ game }: { game: Unfinished }): JSX.Element {
  const { send } = useServices();
  const { code, kind, names, savedAt } = game;
  return (
    <section class="box stack saved-game">
      <div>
        <h2>{titleOf(game)}</h2>
        <p class="hint">{kind === 'mind' && formatList(names)}</p>
        <p class="hint">{formatDate(savedAt, { dateStyle: 'medium', timeStyle: 'short' })}</p>
      </div>
      <div class="row">
        <Button class="fill" kind="primary" onClick={() => send({ type: 'resume', code })}>
          {t.home.resume()}
        </Button>
        <Button onClick={() => send({ type: 'discardUnfinished', code })}>{t.home.forget()}</Button>
      </div>
    </section>
  );
}

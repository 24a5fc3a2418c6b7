import '../styles/page.css';
import '../styles/app.css';
import './elsewhere.css';
import type { JSX } from 'preact';
import { t } from '../../messages';
import { Button } from '../ui/Button';

/** What a tab shows once another has taken its seat. */
export function Elsewhere({ onTakeBack }: { onTakeBack(): void }): JSX.Element {
  return (
    <main class="app">
      <div class="page elsewhere">
        <h1>{t.screens.elsewhere()}</h1>
        <p class="muted">{t.screens.elsewhereHint()}</p>
        <Button kind="primary" size="big" onClick={onTakeBack}>
          {t.screens.playHere()}
        </Button>
      </div>
    </main>
  );
}

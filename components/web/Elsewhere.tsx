import '../styles/page.css';
import '../styles/app.css';
import './elsewhere.css';
import type { JSX } from 'preact';
import { Button } from '../ui/Button';

/** What a tab shows once another has taken its seat. */
export function Elsewhere({ onTakeBack }: { onTakeBack(): void }): JSX.Element {
  return (
    <main class="app">
      <div class="page elsewhere">
        <h1>Tacit is open in another tab</h1>
        <p class="muted">Your seat moved there. You can close this tab, or bring it back.</p>
        <Button kind="primary" size="big" onClick={onTakeBack}>
          Play here
        </Button>
      </div>
    </main>
  );
}

import { Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';

/** In place of the finale, for a player who has chosen what follows it. */
export function AwaitingOthers({ title, detail }: { title: string; detail?: string }): JSX.Element {
  return (
    <div class="verdict waiting">
      <h2 class="verdict-title">
        <Hourglass />
        {title}
      </h2>
      <p class="hint verdict-words">{detail}</p>
    </div>
  );
}

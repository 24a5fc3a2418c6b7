import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../messages';

/** Options that few tables need, folded away. */
export function More({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <details class="more">
      <summary>
        {t.lobby.moreOptions()} <ChevronDown size={18} />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

import './fold.css';
import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

/** What few people need, folded under a title. */
export function Fold({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="more">
      <summary>
        {title} <ChevronDown size={18} />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { CardFace } from '../ui/CardFace';

/** Three cards on still water, above a first screen's headline. */
export function Hero({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <header class="hero">
      <div class="hero-cards ripples">
        <CardFace card={null} />
        <CardFace card={null} />
        <CardFace card={1} />
      </div>
      {children}
    </header>
  );
}

import { GripVertical } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../messages';
import { IconButton } from '../ui/Button';

/** From 0 to 1 across the room that the overlay leaves in its window. */
export interface Spot {
  x: number;
  y: number;
}

interface DragBarProps {
  spot: Spot;
  onMove(spot: Spot): void;
  onDrop(): void;
  /** Goes before the handle. */
  start: ComponentChildren;
  children: ComponentChildren;
}

/** What overlay.css keeps clear at each edge of the window. */
const MARGIN_PX = 8;
const STEP_PX = 16;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const hostOf = (part: Element): HTMLElement =>
  (part.getRootNode() as ShadowRoot).host as HTMLElement;

export function shifted(from: Spot, byPx: Spot, bar: Element): Spot {
  const { offsetWidth, offsetHeight } = hostOf(bar);
  const { innerWidth, innerHeight } = bar.ownerDocument.defaultView ?? window;
  return {
    x: from.x + byPx.x / Math.max(1, innerWidth - 2 * MARGIN_PX - offsetWidth),
    y: from.y + byPx.y / Math.max(1, innerHeight - 2 * MARGIN_PX - offsetHeight),
  };
}

/** A bar that moves the overlay: by pointer anywhere on it, or by the arrow keys on its handle. */
export function DragBar({ spot, onMove, onDrop, start, children }: DragBarProps): JSX.Element {
  const drag = useRef<{ from: Spot; pointer: PointerEvent } | null>(null);
  return (
    <div
      class="drag-bar"
      onPointerDown={(event) => {
        const onButton = (event.target as Element).closest('button:not(.compact-handle)');
        if (event.button !== 0 || onButton) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { from: spot, pointer: event };
      }}
      onPointerMove={(event) => {
        if (!drag.current || !event.isTrusted) return;
        const { from, pointer } = drag.current;
        const by = { x: event.clientX - pointer.clientX, y: event.clientY - pointer.clientY };
        onMove(shifted(from, by, event.currentTarget));
      }}
      onLostPointerCapture={() => {
        drag.current = null;
        onDrop();
      }}
    >
      {start}
      <IconButton
        class="compact-handle"
        size="small"
        label={t.screens.move()}
        icon={<GripVertical />}
        onKeyDown={(event) => {
          const arrow = ARROWS[event.key];
          if (!arrow || !event.isTrusted) return;
          event.preventDefault();
          const step = STEP_PX * (event.shiftKey ? 5 : 1);
          onMove(shifted(spot, { x: arrow.x * step, y: arrow.y * step }, event.currentTarget));
          onDrop();
        }}
      />
      {children}
    </div>
  );
}

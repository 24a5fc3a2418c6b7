import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes } from '../../ui/classes';
import { type Drawing, placement, type Size } from './drawing';
import './debrief.css';

/** A picture only: whatever holds it gives the name. */
export function Drawn({ drawing, ...size }: Size & { drawing: Drawing }): JSX.Element {
  return (
    <svg class="drawn" {...size} aria-hidden="true">
      {drawing.map((part, index) =>
        'text' in part ? (
          <text
            key={index}
            x={part.x}
            y={part.y}
            text-anchor={part.align}
            font-size={part.size}
            font-weight={part.bold ? 600 : 400}
            style={{ fill: part.fill }}
          >
            {part.text}
          </text>
        ) : (
          <path
            key={index}
            d={part.d}
            transform={`matrix(${placement(part)})`}
            stroke-width={part.weight ?? 1}
            stroke-dasharray={part.dash?.join(' ')}
            opacity={part.opacity}
            style={{ fill: part.fill ?? 'none', stroke: part.stroke ?? 'none' }}
          />
        ),
      )}
    </svg>
  );
}

interface ChartProps {
  /** Left out where the text beside the chart says the same. */
  label?: string;
  class?: string;
  draw(size: Size): Drawing;
}

/** Drawn afresh for the room that CSS gives it, so marks and figures keep their size. */
export function Chart({ label, class: extra, draw }: ChartProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={box}
      class={classes('chart', extra)}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {size && <Drawn {...size} drawing={draw(size)} />}
    </div>
  );
}

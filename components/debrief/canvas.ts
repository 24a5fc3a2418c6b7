import { type Drawing, type Label, type Point, placement, type Size } from './drawing';

/** Canvas pixels to each of a drawing's. */
const SHARPNESS = 2;

/** A drawing, and where its top left corner goes. */
export interface Placed extends Point {
  drawing: Drawing;
}

type Lettering = Pick<Label, 'size' | 'bold'>;

const fontOf = ({ size, bold }: Lettering): string =>
  `${bold ? 600 : 400} ${size}px ${getComputedStyle(document.body).fontFamily}`;

function contextOf({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context) throw new Error('The browser gave no canvas');
  return context;
}

export function textWidth(text: string, lettering: Lettering): number {
  const context = contextOf({ width: 1, height: 1 });
  context.font = fontOf(lettering);
  return context.measureText(text).width;
}

/** A canvas knows neither CSS variables nor `light-dark()`, so the page works them out. */
function resolved(colour: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.forcedColorAdjust = 'none';
  probe.style.color = colour;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

export function toPng(sheet: readonly Placed[], { width, height }: Size): Promise<Blob> {
  const context = contextOf({ width: width * SHARPNESS, height: height * SHARPNESS });
  const colours: Record<string, string> = {};
  const ink = (colour: string): string => {
    colours[colour] ??= resolved(colour);
    return colours[colour];
  };
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.textBaseline = 'middle';

  for (const { drawing, x, y } of sheet) {
    for (const part of drawing) {
      context.setTransform(SHARPNESS, 0, 0, SHARPNESS, x * SHARPNESS, y * SHARPNESS);
      context.fillStyle = ink(part.fill ?? 'transparent');
      if ('text' in part) {
        context.globalAlpha = 1;
        context.font = fontOf(part);
        context.textAlign = part.align === 'middle' ? 'center' : part.align;
        context.fillText(part.text, part.x, part.y);
        continue;
      }
      context.transform(...placement(part));
      context.globalAlpha = part.opacity ?? 1;
      context.strokeStyle = ink(part.stroke ?? 'transparent');
      context.lineWidth = part.weight ?? 1;
      context.setLineDash(part.dash ?? []);
      const path = new Path2D(part.d);
      context.fill(path);
      context.stroke(path);
    }
  }
  return context.canvas.convertToBlob({ type: 'image/png' });
}

/** Picture pixels to each of the drawing's. */
const SHARPNESS = 2;

const LEAST_SHRINK = 0.7;

const PAINT = `fill fill-opacity stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
  stroke-dasharray stop-color stop-opacity opacity overflow`.split(/\s+/);

/** An image gets none of the page's styles, so each part carries its own. It has no fonts either. */
async function shapesOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>('*');
  for (const [index, part] of svg.querySelectorAll('*').entries()) {
    const style = getComputedStyle(part);
    for (const name of PAINT) copies[index]?.style.setProperty(name, style.getPropertyValue(name));
  }
  for (const text of copy.querySelectorAll('text')) text.remove();
  // biome-ignore lint/style/noRestrictedGlobals: it decodes a data URL, and makes no request
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** Of an SVG that is in the page. Its texts go on top, each no wider than its `data-room`. */
export async function toPng(svg: SVGSVGElement): Promise<Blob> {
  const [width, height] = [svg.width.baseVal.value, svg.height.baseVal.value];
  const context = new OffscreenCanvas(width * SHARPNESS, height * SHARPNESS).getContext('2d');
  if (!context) throw new Error('The browser gave no canvas');
  context.drawImage(await shapesOf(svg), 0, 0, width * SHARPNESS, height * SHARPNESS);
  await document.fonts.ready;

  const { x, y } = svg.getBoundingClientRect();
  for (const text of svg.querySelectorAll('text')) {
    const { fontWeight, fontSize, fontFamily, fill, textAnchor } = getComputedStyle(text);
    const { a, b, c, d, e, f } = text.getScreenCTM() ?? new DOMMatrix();
    const at = (name: string): number => Number(text.getAttribute(name));
    context.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
    context.transform(a, b, c, d, e - x, f - y);
    const setSize = (px: number): void => {
      context.font = `${fontWeight} ${px}px ${fontFamily}`;
    };
    const [size, room] = [Number.parseFloat(fontSize), at('data-room') || Infinity];
    setSize(size);
    // A line that is too long gets smaller first, since squeezed letters are hard to read.
    setSize(
      size *
        Math.max(LEAST_SHRINK, Math.min(1, room / context.measureText(text.textContent).width)),
    );
    context.fillStyle = fill;
    context.textAlign = textAnchor === 'middle' ? 'center' : 'left';
    context.fillText(text.textContent, at('x'), at('y'), at('data-room') || undefined);
  }
  return context.canvas.convertToBlob({ type: 'image/png' });
}

import { render } from 'preact';
import type { Debrief } from '../../../engine/games/mind/debrief/debrief';
import type { Services } from '../../services';
import { toPng } from '../../ui/svg-to-png';
import { Poster } from './Poster';

export async function savePoster(
  debrief: Debrief,
  date: Date,
  download: Services['download'],
): Promise<void> {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.className = 'sr-only';
  try {
    render(<Poster debrief={debrief} date={date} />, holder);
    const png = await toPng(holder.firstElementChild as SVGSVGElement);
    // Swedish dates are written year first, and this is the local day where an ISO string's is UTC.
    const fileName = `tacit-${date.toLocaleDateString('sv')}-level-${debrief.level}.png`;
    download(fileName, png.type, await png.arrayBuffer());
  } finally {
    holder.remove();
  }
}

import { render } from 'preact';
import type { Services } from '../services';
import { toPng } from '../ui/svg-to-png';
import { Poster } from './Poster';
import type { Story } from './story';

export async function savePoster(
  story: Story,
  date: Date,
  download: Services['download'],
): Promise<void> {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.className = 'sr-only';
  try {
    render(<Poster story={story} date={date} />, holder);
    const png = await toPng(holder.firstElementChild as SVGSVGElement);
    // Swedish dates are written year first, and this is the local day where an ISO string's is UTC.
    const fileName = `tacit-${date.toLocaleDateString('sv')}-${story.fileName}.png`;
    download(fileName, png.type, await png.arrayBuffer());
  } finally {
    holder.remove();
  }
}

import type { BrowserContext, Page } from '@playwright/test';

interface Look {
  wall: string;
  skin: string;
  hair: string;
  shirt: string;
  /** How far the hair falls, in the drawing's units. */
  hairLength: number;
}

const LOOKS: Look[] = [
  { wall: '#e3cfb4', skin: '#f0c6a4', hair: '#8a5a2b', shirt: '#b5553c', hairLength: 100 },
  { wall: '#a9bfa3', skin: '#8d5a3b', hair: '#17110f', shirt: '#e2b54d', hairLength: 176 },
  { wall: '#c9a9b4', skin: '#d9a577', hair: '#e6e2dd', shirt: '#39456b', hairLength: 100 },
  { wall: '#8fa3b5', skin: '#c98e66', hair: '#2b1d18', shirt: '#2f6f6a', hairLength: 150 },
];

const tile = (name: string, { wall, skin, hair, shirt, hairLength }: Look): string => `
  <figure style="background: ${wall}">
    <svg viewBox="0 30 400 290" preserveAspectRatio="xMidYMax">
      <rect x="296" y="62" width="76" height="96" rx="6" fill="#fff4"/>
      <path d="M304 150l22-40l14 22l8-10l16 28z" fill="#0002"/>
      <rect x="135" y="72" width="130" height="${hairLength}" rx="60" fill="${hair}"/>
      <ellipse cx="200" cy="338" rx="122" ry="104" fill="${shirt}"/>
      <g fill="${skin}">
        <rect x="179" y="190" width="42" height="68" rx="21"/>
        <path d="M179 200h42v22q-21 12-42 0z" fill="#0001"/>
        <ellipse cx="200" cy="156" rx="55" ry="63"/>
        <circle cx="145" cy="162" r="10"/><circle cx="255" cy="162" r="10"/>
      </g>
      <path d="M142 148q0-64 58-64t58 64q-22-8-38-36q-28 26-78 36z" fill="${hair}"/>
      <g fill="#e0604a33"><circle cx="169" cy="180" r="10"/><circle cx="231" cy="180" r="10"/></g>
      <g fill="#241a17"><circle cx="179" cy="162" r="4.5"/><circle cx="221" cy="162" r="4.5"/></g>
      <path d="M171 149q8-4 16-1M213 146q8-5 16 0M190 193q10 6 21-2"
        fill="none" stroke="#241a17" stroke-width="3" stroke-linecap="round"/>
    </svg>
    <figcaption>${name}</figcaption>
  </figure>`;

const STYLE = `
  body { display: grid; grid: 2fr 1fr / repeat(3, 1fr); gap: 4px;
    height: 100vh; margin: 0; background: #1b1c20; color: #fff; font: 13px sans-serif; }
  figure { position: relative; margin: 0; overflow: hidden; }
  figure:first-of-type { grid-column: 1 / -1; }
  figure:first-of-type svg { left: 12%; }
  svg { position: absolute; width: 100%; height: 100%; }
  figcaption { position: absolute; bottom: 8px; right: 8px; padding: 3px 9px; border-radius: 6px;
    background: #0009; }`;

/** A drawn call, served at Meet's address so that the real overlay comes to it. */
export async function openDrawnCall(context: BrowserContext, names: string[]): Promise<Page> {
  const tiles = LOOKS.map((look, index) => tile(names[index] ?? '', look)).join('');
  const body = `<!doctype html><style>${STYLE}</style>${tiles}`;
  const tab = await context.newPage();
  await tab.route('**', (route) => route.fulfill({ contentType: 'text/html', body }));
  await tab.goto('https://meet.google.com/abc-defg-hij');
  return tab;
}

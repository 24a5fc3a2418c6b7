import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

const FONT = 'node_modules/@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2';

const STYLE = `
  @font-face { font-family: Outfit; font-weight: 100 900; src: url(data:;base64,${readFileSync(FONT, 'base64')}); }
  body { display: grid; place-content: center; justify-items: center; gap: 22px; height: 100vh; margin: 0;
    background: radial-gradient(at 50% 0, #343b94, #0d1128 80%); color: #f4f0e6; font-family: Outfit; }
  h1 { margin: 0; font-size: 38px; font-weight: 600; line-height: 1; }
  p { margin: -10px 0 0; color: #f3c771; font-size: 20px; }
  div { display: flex; gap: 1px; overflow: hidden; border: 1px solid #6c76ad; border-radius: 14px; background: #6c76ad; }
  img { height: 665px; }
  svg { width: 112px; border-radius: 25px; box-shadow: 0 0 0 1px #6c76ad; }`;

/** Screenshots side by side, as they stand in a browser's window. */
export const beside = (...shots: Buffer[]): string =>
  `<div>${shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`).join('')}</div>`;

export async function layOut(
  canvas: Page,
  html: string,
  width = 1280,
  height = 800,
): Promise<void> {
  await canvas.setViewportSize({ width, height });
  await canvas.setContent(`<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${html}`);
  await canvas.evaluate('document.fonts.ready');
}

import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { needProgram } from '../../scripts/programs';

const FOLDER = '.output/recording';
const SHORTEST_FRAME_MS = 50;
const LAST_FRAME_MS = 1500;

/** Saves what a page shows while `play` runs, as an animated WebP. */
export async function record(page: Page, file: string, play: () => Promise<void>): Promise<void> {
  const encoder = needProgram('img2webp');
  const frames: { atMs: number; png: string }[] = [];
  const session = await page.context().newCDPSession(page);
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    void session.send('Page.screencastFrameAck', { sessionId });
    const atMs = Math.round(1000 * Number(metadata.timestamp));
    const last = frames.at(-1);
    // The later picture is kept, since it may be the one that stays.
    if (last && atMs - last.atMs < SHORTEST_FRAME_MS) last.png = data;
    else frames.push({ atMs, png: data });
  });
  await session.send('Page.startScreencast', { format: 'png', maxWidth: 300 });
  await play();
  await session.send('Page.stopScreencast');

  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const inputs = frames.flatMap(({ atMs, png }, index) => {
    const path = `${FOLDER}/${atMs}.png`;
    writeFileSync(path, png, 'base64');
    const shownMs = (frames[index + 1]?.atMs ?? atMs + LAST_FRAME_MS) - atMs;
    return ['-d', String(shownMs), path];
  });
  execFileSync(encoder, ['-min_size', '-lossy', '-q', '80', ...inputs, '-o', file]);
}

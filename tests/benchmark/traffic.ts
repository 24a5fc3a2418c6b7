import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { HEARTBEAT } from '../../server/broker/protocol';
import { NO_UDP } from '../browser/support/chromium';
import { cardsInOrder, gather, play, readyAll, startGame } from '../browser/support/table';
import { WebPlayer } from '../browser/support/web-player';
import { startWorker } from '../browser/support/worker';

// Plays a four-player game in Chromium against the Worker, and counts what Cloudflare would bill.
// The arguments are how many of the guests have no direct path, one game for each.
const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev'];
const RELAYED = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [0, 1, 3];
const LEVELS = 3;
const THINKING_MS = 2000;
const NIGHT_MINUTES = 120;
const MESSAGES_PER_REQUEST = 20;
const FREE_REQUESTS_A_DAY = 100_000;

/** What the players sent. Heartbeats are left out, since the runtime answers them for nothing. */
interface Count {
  requests: number;
  messages: number;
  characters: number;
}

let count: Count = { requests: 0, messages: 0, characters: 0 };

function takeCount(): Count {
  const taken = count;
  count = { requests: 0, messages: 0, characters: 0 };
  return taken;
}

const billed = ({ requests, messages }: Count): number =>
  requests + messages / MESSAGES_PER_REQUEST;

function watch(page: Page): void {
  page.on('request', (request) => {
    if (request.url().includes('/peerjs')) count.requests++;
  });
  page.on('websocket', (socket) => {
    count.requests++;
    socket.on('framesent', ({ payload }) => {
      if (payload === HEARTBEAT) return;
      count.messages++;
      count.characters += payload.length;
    });
  });
}

async function measure(seats: WebPlayer[]): Promise<Record<string, number>> {
  takeCount();
  await gather(seats);
  await startGame(seats);
  await sleep(5000); // guests are still dialling each other
  const joining = takeCount();
  const began = performance.now();
  for (let level = 1; level <= LEVELS; level++) {
    await readyAll(seats);
    for (const { seat, value } of await cardsInOrder(seats)) {
      await sleep(THINKING_MS);
      await play(seat, value);
    }
  }
  const minutes = (performance.now() - began) / 60_000;
  const playing = takeCount();
  const night = billed(joining) + (billed(playing) / minutes) * NIGHT_MINUTES;
  return {
    'requests to join': joining.requests,
    'messages to join': joining.messages,
    'requests a minute': Math.round(playing.requests / minutes),
    'messages a minute': Math.round(playing.messages / minutes),
    'kB a minute': Math.round(playing.characters / minutes / 1000),
    'billed a night': Math.round(night),
    'free nights a day': Math.floor(FREE_REQUESTS_A_DAY / night),
  };
}

const worker = await startWorker();
const rows = [];
for (const relayed of RELAYED) {
  const seats = NAMES.map((name, index) => {
    const args = index >= NAMES.length - relayed ? NO_UDP : [];
    return new WebPlayer(name, { url: worker.url, launch: { args } });
  });
  try {
    for (const seat of seats) watch((await seat.start()).page);
    rows.push({ relayed, ...(await measure(seats)) });
  } finally {
    await Promise.all(seats.map((seat) => seat.dispose()));
  }
}
await worker.stop();
console.table(rows);

import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { PING_MS } from '../../engine/room/limits';
import { built } from '../browser/support/build';
import { ExtensionPlayer } from '../browser/support/extension-player';
import type { Player } from '../browser/support/player';
import { aim } from '../browser/support/races';
import { browserCpu, CARD_WINDOW_MS, PACE, threadCpu } from './costs';
import { delayOf, takeSightings, watchFrames } from './frames';
import { panelOpenTimes } from './moments';
import type { Rig } from './rig';

// The least that this machine and browser take for the same work, with none of Tacit's code.

const PAGE = `<!doctype html><title>Floor</title>
<style>
  svg { position: absolute; top: 150px; left: 140px; width: 80px; animation: fly 260ms ease-out }
  @keyframes fly { from { transform: translateY(-120px) rotate(12deg) scale(0.7) } }
</style>
<button>Play</button><div data-testid="pile" data-value="0"></div>
<script>
  const pile = document.querySelector('div');
  const links = [];
  function show(card) {
    pile.dataset.value = card;
    pile.innerHTML = '<svg viewBox="0 0 100 140"><rect width="100" height="140" rx="10" fill="wheat"/>' +
      '<text x="15" y="92" font-size="66">' + card + '</text></svg>';
  }
  const tell = (text) => links.forEach(({ channel }) => channel.send(text));
  const play = (card) => (tell(card), show(card));
  document.querySelector('button').onpointerdown = () => play(window.card);
  async function describe(ice, offer) {
    const link = new RTCPeerConnection({ iceServers: ice, iceTransportPolicy: 'relay' });
    const channel = link.createDataChannel('', { negotiated: true, id: 0, ordered: false });
    channel.onmessage = ({ data }) => (data === 'ping' ? channel.send('pong') : data !== 'pong' && show(data));
    links.push({ link, channel, opened: new Promise((done) => (channel.onopen = done)) });
    const found = new Promise((done) => (link.onicecandidate = done));
    if (offer) await link.setRemoteDescription(offer);
    await link.setLocalDescription();
    await found;
    return link.localDescription.toJSON();
  }
  const accept = (answer) => links.at(-1).link.setRemoteDescription(answer).then(() => links.at(-1).opened).then(() => {});
</script>`;

async function openFloor(rig: Rig, player: Player): Promise<Page> {
  await player.page.route(rig.baselineUrl(player), (route) =>
    route.fulfill({ contentType: 'text/html', body: PAGE }),
  );
  await player.page.setViewportSize({ width: 360, height: 700 });
  await player.page.goto(rig.baselineUrl(player));
  await watchFrames(player.page);
  return player.page;
}

/** Two bare pages, on the same lines as a table's. */
export async function measureFloor(rig: Rig, count: number) {
  const [host, guest] = [await rig.web('Ana'), await rig.web('Ben')];
  const [near, far] = [await openFloor(rig, host), await openFloor(rig, guest)];
  const call = (page: Page, name: string, ...args: unknown[]) =>
    page.evaluate(`${name}(...${JSON.stringify(args)})`);
  async function link(): Promise<void> {
    const offer = await call(near, 'describe', rig.turnServers(host));
    await call(near, 'accept', await call(far, 'describe', rig.turnServers(guest), offer));
  }

  await link();
  const cpuOf = await threadCpu(guest);
  const [delays, cardCpu]: number[][] = [[], []];
  for (let card = 1; card <= count; card++) {
    await near.evaluate(`window.card = ${card}`);
    const fire = await aim(near, await near.getByRole('button').boundingBox());
    await sleep(100 + ((card * 7) % 17));
    let pressedAt = 0;
    cardCpu.push(await cpuOf(async () => (pressedAt = await fire(CARD_WINDOW_MS))));
    delays.push(delayOf(await takeSightings(far), 'pile', card, pressedAt));
  }
  const idleCpu = await cpuOf(() => sleep(CARD_WINDOW_MS));

  for (let guests = 1; guests < 7; guests++) await link();
  await near.evaluate(`{
    window.audio = new AudioContext({ sampleRate: 24000, latencyHint: 0.025 });
    new GainNode(audio).connect(audio.destination);
    setInterval(() => tell('ping'), ${PING_MS});
    setInterval(() => play(++window.card), ${PACE.cardMs});
  }`);
  await sleep(1000);
  const hostCpu = await browserCpu(host, () => sleep(PACE.cards * PACE.cardMs));
  return { delays, cardCpu: cardCpu.map((ms) => ms - idleCpu), hostCpu };
}

/** The extension's own side panel, with a heading and a text box in place of its page. */
export async function barePanelOpenTimes(count: number): Promise<number[]> {
  const extensionDir = mkdtempSync(join(tmpdir(), 'tacit-bare-'));
  cpSync(built('chromium'), extensionDir, { recursive: true });
  const page = '<!doctype html><main data-phase="home"><h1>Tacit</h1><input></main>';
  writeFileSync(join(extensionDir, 'sidepanel.html'), page);
  const player = new ExtensionPlayer('Bare', { extensionDir });
  try {
    return await panelOpenTimes(await player.start(), count);
  } finally {
    await player.dispose();
    rmSync(extensionDir, { recursive: true });
  }
}

import type { Page } from '@playwright/test';
import type { IceServer } from '../../engine/settings';

/** Both ends encode and decode in software on the benchmark's one machine, so the picture is small. */
export const VIDEO = { width: 320, height: 180, fps: 30 };

const START = (iceServers: IceServer[]) => `{
  const canvas = Object.assign(document.createElement('canvas'), ${JSON.stringify(VIDEO)});
  const paint = canvas.getContext('2d');
  setInterval(() => {
    const time = performance.now() / 1000;
    for (let band = 0; band < 16; band++) {
      paint.fillStyle = 'hsl(' + (band * 23 + time * 40) + ' 50% 50%)';
      paint.fillRect(band * 20, 90 * Math.sin(time + band), 20, 180);
    }
  }, 1000 / canvas.fps);
  window.call = new RTCPeerConnection(${JSON.stringify({ iceServers, iceTransportPolicy: 'relay' })});
  call.addTrack(canvas.captureStream(canvas.fps).getTracks()[0]);
  window.picture = Object.assign(document.createElement('video'), { autoplay: true, muted: true });
  picture.style.cssText = 'position: fixed; right: 0; bottom: 0';
  document.body.append(picture);
  call.ontrack = ({ track }) => { picture.srcObject = new MediaStream([track]); };
}`;

/** Takes the other end's description, if any, and gives this end's with all its addresses. */
const describe = (tab: Page, remote: unknown) =>
  tab.evaluate(`(async () => {
    const remote = ${JSON.stringify(remote)};
    if (remote) await call.setRemoteDescription(remote);
    if (remote?.type === 'answer') return;
    await call.setLocalDescription();
    await new Promise((done) => { call.onicecandidate = ({ candidate }) => candidate || done(); });
    return call.localDescription.toJSON();
  })()`);

/** Joins two call tabs by real WebRTC video, in both directions. */
export async function startVideoCall([one, other]: Page[], relay: IceServer): Promise<void> {
  await Promise.all([one, other].map((tab) => tab.evaluate(START([relay]))));
  await describe(one, await describe(other, await describe(one, null)));
  for (const tab of [one, other])
    while ((await framesOf(tab)).total < VIDEO.fps) await tab.waitForTimeout(200);
}

const framesOf = (tab: Page): Promise<{ total: number; dropped: number }> =>
  tab.evaluate(`{
    const { totalVideoFrames, droppedVideoFrames } = picture.getVideoPlaybackQuality();
    ({ total: totalVideoFrames, dropped: droppedVideoFrames });
  }`);

/** How the calls' pictures fared while `during` ran. */
export async function countFrames(tabs: Page[], during: () => Promise<unknown>) {
  const sum = async () =>
    (await Promise.all(tabs.map(framesOf))).reduce((a, b) => ({
      total: a.total + b.total,
      dropped: a.dropped + b.dropped,
    }));
  const [before, startedAt] = [await sum(), performance.now()];
  await during();
  const after = await sum();
  const [total, dropped] = [after.total - before.total, after.dropped - before.dropped];
  const seconds = (tabs.length * (performance.now() - startedAt)) / 1000;
  return { total, droppedPercent: (100 * dropped) / total, shownFps: (total - dropped) / seconds };
}

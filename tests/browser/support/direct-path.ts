import type { WebPlayer } from './web-player';

declare const window: { isCutFromHost?: boolean };

/** Runs in the page. A guest sends its reports only to the host. */
function muteChannelsToHost() {
  const { send } = RTCDataChannel.prototype;
  const toHost = new WeakSet<RTCDataChannel>();
  RTCDataChannel.prototype.send = function (this: RTCDataChannel, text: never) {
    if (String(text).startsWith('{"type":"report"')) toHost.add(this);
    if (!window.isCutFromHost || !toHost.has(this)) send.call(this, text);
  };
}

/**
 * Stands in for a firewall between a guest and the host, on loopback: while it is up they learn no
 * address of each other's, and an open channel goes silent.
 */
export async function firewallToHost({ context, page }: WebPlayer) {
  let isUp = false;
  const passes = (text: string) => {
    const { type, src, dst } = JSON.parse(text);
    return !isUp || type !== 'CANDIDATE' || !`${src} ${dst}`.includes('tacit-');
  };
  await context.addInitScript(muteChannelsToHost);
  await context.routeWebSocket(/peerjs/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => passes(String(text)) && server.send(text));
    server.onMessage((text) => passes(String(text)) && socket.send(text));
  });
  await page.reload();
  return {
    async set(up: boolean) {
      isUp = up;
      await page.evaluate((isCut) => {
        window.isCutFromHost = isCut;
      }, up);
    },
  };
}

/** As a privacy setting or an add-on does. */
export async function switchOffWebRtc({ context, page }: WebPlayer) {
  await context.addInitScript(
    'delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection',
  );
  await page.reload();
}

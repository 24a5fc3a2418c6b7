import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import express from 'express';
import { ExpressPeerServer } from 'peer';
import { WebSocketServer } from 'ws';
import type { IceSource } from './ice-servers';

/** An offer with all its candidates is a few kilobytes. */
const MAX_SIGNAL_BYTES = 64 * 1024;
/** peerjs appends `/peerjs` to the address given, and people give it with and without. */
const SOCKET_PATH = /^(\/peerjs){1,2}(\?|$)/;

export interface ServeOptions {
  port: number;
  host: string;
  maxPlayers: number;
  iceServers: IceSource;
  /** The built web page. */
  pageDir: string;
}

export interface Serving {
  address: AddressInfo;
  /** peer's timers can't be stopped, so the process has to exit after this. */
  close(): Promise<void>;
}

/** Tells the page that its server is a broker too: see `platform/transport/defaults.ts`. */
function withServerTag(html: string, iceServers: IceSource): string {
  const content = encodeURIComponent(JSON.stringify({ iceServers: iceServers() }));
  return html.replace('</head>', `<meta name="tacit-server" content="${content}"></head>`);
}

export async function serve(options: ServeOptions): Promise<Serving> {
  const app = express().disable('x-powered-by').set('env', 'production');
  const server = createServer(app);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_SIGNAL_BYTES });

  app.get(['/', '/index.html'], (_, response, next) => {
    readFile(join(options.pageDir, 'index.html'), 'utf8').then((html) => {
      response.set('Cache-Control', 'no-store').send(withServerTag(html, options.iceServers));
    }, next);
  });
  app.use(express.static(options.pageDir));

  const broker = ExpressPeerServer(server, {
    concurrent_limit: options.maxPlayers,
    createWebSocketServer: () => sockets,
  });
  // One client's garbled message is reported here, and unheard would end the process.
  broker.on('error', () => {});
  app.use(broker);
  server.on('upgrade', (request, socket, head) => {
    if (!SOCKET_PATH.test(request.url ?? '')) return socket.destroy();
    sockets.handleUpgrade(request, socket, head, (client) => {
      sockets.emit('connection', client, request);
    });
  });

  await once(server.listen(options.port, options.host), 'listening');
  return {
    address: server.address() as AddressInfo,
    async close() {
      server.close();
      server.closeAllConnections();
      for (const client of sockets.clients) client.terminate();
      await once(server, 'close');
    },
  };
}

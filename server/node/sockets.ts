import type { Server } from 'node:http';
import { WebSocket, WebSocketServer } from 'ws';
import { Broker, type Socket } from '../broker/broker';
import { isSocketPath } from '../broker/http';
import { type Capacity, MESSAGE_LENGTH } from '../broker/limits';
import { HEARTBEAT, refusal } from '../broker/protocol';
import { clientAddress, type IsProxy } from './client-address';

const TICK_MS = 250;
const MESSAGE_TOO_BIG = 1009;
/** The heap that a waiting write takes, beside its bytes. */
const WRITE_OVERHEAD = 512;

class ClientSocket extends WebSocket {
  /** ws closes on an oversized message before anyone sees it, so this is where to say why. */
  override close(code?: number, data?: string | Buffer): void {
    if (code === MESSAGE_TOO_BIG) this.send(refusal('size'));
    super.close(code, data);
  }
}

const SOCKET_OPTIONS = {
  noServer: true,
  WebSocket: ClientSocket,
  maxPayload: MESSAGE_LENGTH,
  // A message sent in very small pieces takes far more memory than its length.
  maxFragments: 256,
  maxBufferedChunks: 1024,
  // A refused client that doesn't close its end is cut off, with whatever waits for it.
  closeTimeout: 1000,
};

function admit(broker: Broker, client: WebSocket, query: string, address: string): void {
  let heardAt = performance.now();
  let writes = 0;
  const written = (): number => writes--;
  const socket: Socket = {
    send(text) {
      writes++;
      client.send(text, written);
    },
    close: () => client.close(),
    backlog: () => client.bufferedAmount && client.bufferedAmount + writes * WRITE_OVERHEAD,
    heardAt: () => heardAt,
  };
  function receive(data: unknown): void {
    heardAt = performance.now();
    broker.receive(socket, data, heardAt);
  }
  client.on('message', (data, isBinary) => receive(isBinary ? data : String(data)));
  for (const frame of ['ping', 'pong']) client.on(frame, () => receive(HEARTBEAT));
  for (const end of ['close', 'error']) {
    client.on(end, () => broker.closed(socket, performance.now()));
  }
  broker.signIn(socket, Object.fromEntries(new URLSearchParams(query)), address, heardAt);
}

/** Runs the broker on a server's WebSockets. Gives a function that stops it. */
export function serveSockets(server: Server, capacity: Capacity, isProxy: IsProxy): () => void {
  const broker = new Broker(capacity);
  const sockets = new WebSocketServer(SOCKET_OPTIONS);
  const ticker = setInterval(() => broker.tick(performance.now()), TICK_MS).unref();
  server.on('upgrade', (request, connection, head) => {
    const [, path = '', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    if (!isSocketPath(path)) return connection.destroy();
    sockets.handleUpgrade(request, connection, head, (client) => {
      admit(broker, client, query, clientAddress(request, isProxy));
    });
  });
  return () => {
    clearInterval(ticker);
    for (const client of sockets.clients) client.terminate();
  };
}

// The `peer` package beside the test build's page, as a program: see BrokerMode in broker.ts.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { ExpressPeerServer, type IClient } from 'peer';
import { WebSocketServer } from 'ws';
import { localOutput } from '../../../scripts/builds';
import { site } from '../../../server/node/site';
import { TEST_FOLDER } from './build';

const EXPIRE_GAP_MS = 3000;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    host: { type: 'string' },
    port: { type: 'string' },
    'delay-ms': { type: 'string', default: '5000' },
    'per-minute': { type: 'string', default: '20' },
  },
});
const [mode] = positionals;

const askedAt: number[] = [];
/** Refused requests count too, so a client that doesn't back off stays out. */
function isOverRate(): boolean {
  askedAt.push(Date.now());
  const recent = askedAt.filter((time) => time > Date.now() - 60_000);
  return mode === 'rate-limited' && recent.length > Number(flags['per-minute']);
}

const greeted = new WeakSet<IClient>();
function actAsPublicBroker(client: IClient): void {
  if (greeted.has(client)) client.send({ type: 'OPEN' });
  greeted.add(client);
  const socket = client.getSocket();
  if (!socket) return;
  const send = socket.send.bind(socket);
  let expiredAt = -Infinity;
  socket.send = (text: string) => {
    if (JSON.parse(text).type === 'EXPIRE') {
      if (Date.now() - expiredAt < EXPIRE_GAP_MS) return;
      expiredAt = Date.now();
    }
    send(text);
  };
}

const app = site(localOutput('web', TEST_FOLDER), () => []);
const server = createServer(app);
const sockets = new WebSocketServer({ noServer: true });
const broker = ExpressPeerServer(server, {
  createWebSocketServer: () => sockets,
  ...(mode === 'full' && { concurrent_limit: 0 }),
  ...(mode === 'instant-expire' && { expire_timeout: 0, cleanup_out_msgs: 50 }),
});
broker.on('error', () => {});
if (mode === 'instant-expire') broker.on('connection', actAsPublicBroker);
app.use('/peerjs', (_, response, next) => (isOverRate() ? response.sendStatus(429) : next()));
app.use(broker);

server.on('upgrade', (request, connection, head) => {
  connection.on('error', () => {});
  if (isOverRate()) return connection.end('HTTP/1.1 429 Too Many Requests\r\n\r\n');
  const accept = () =>
    sockets.handleUpgrade(request, connection, head, (client) => {
      sockets.emit('connection', client, request);
    });
  setTimeout(accept, mode === 'slow' ? Number(flags['delay-ms']) : 0);
});

server.listen(Number(flags.port), flags.host, () => {
  console.log(`The broker is at http://${flags.host}:${(server.address() as AddressInfo).port}/`);
});

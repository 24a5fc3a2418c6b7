// Runs in a process of its own, so that a busy test can't add to the delay.
import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket as Stream } from 'node:net';
import { seeded } from '../../simulation/seeded';

/** One player's line to the middle of the network. */
export interface Line {
  upMs: number;
  downMs: number;
  /** The share of datagrams lost on the way up. */
  loss: number;
  /** Nothing passes, either way. */
  cut: boolean;
}

export type Order =
  | { type: 'open'; name: string; udp: number; tcp: number[] }
  | { type: 'count'; name: string }
  | { type: 'set'; name: string; line: Partial<Line> };

const HOST = '127.0.0.1';
const lines = new Map<string, Line>();
/** The datagrams' bytes that each line has been given. */
const counts = new Map<string, { up: number; down: number }>();
const random = seeded(1);

const later = (ms: number, action: () => void) => (ms > 0 ? setTimeout(action, ms) : action());

async function relayDatagrams(line: Line, target: number, bytes: { up: number; down: number }) {
  const front = createSocket('udp4').bind(0, HOST);
  const backs = new Map<number, Socket>();
  front.on('message', (packet, from) => {
    bytes.up += packet.length;
    if (line.cut || random() < line.loss) return;
    const back =
      backs.get(from.port) ??
      createSocket('udp4')
        .bind(0, HOST)
        .on('message', (reply) => {
          bytes.down += reply.length;
          if (!line.cut) later(line.downMs, () => front.send(reply, from.port, from.address));
        });
    backs.set(from.port, back);
    later(line.upMs, () => back.send(packet, target, HOST));
  });
  await once(front, 'listening');
  return front.address().port;
}

/** The server counts as one whole link away. A cut loses the stream silently, and for good. */
async function relayStreams(line: Line, target: number) {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: target, host: HOST, noDelay: true });
    const oneWayMs = line.upMs + line.downMs;
    // Loopback shakes hands at once, so that round trip is added here.
    const usableAt = performance.now() + 2 * oneWayMs;
    let isDead = false;
    const pass = (action: () => void) => {
      isDead ||= line.cut;
      if (!isDead) later(Math.max(0, usableAt - performance.now()) + oneWayMs, action);
    };
    const pipe = (from: Stream, to: Stream) => {
      from.on('data', (chunk) => pass(() => to.write(chunk)));
      from.on('close', () => pass(() => to.end()));
      from.on('error', () => {});
    };
    pipe(near, far);
    pipe(far, near);
  }).listen(0, HOST);
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

process.on('message', async (order: Order) => {
  const line = lines.get(order.name) ?? { upMs: 0, downMs: 0, loss: 0, cut: false };
  lines.set(order.name, line);
  if (order.type === 'set') {
    Object.assign(line, order.line);
    process.send?.({});
    return;
  }
  const bytes = counts.get(order.name) ?? { up: 0, down: 0 };
  counts.set(order.name, bytes);
  if (order.type === 'count') {
    process.send?.(bytes);
    return;
  }
  const udp = await relayDatagrams(line, order.udp, bytes);
  const tcp = await Promise.all(order.tcp.map((port) => relayStreams(line, port)));
  process.send?.({ udp, tcp });
});
process.on('disconnect', () => process.exit());

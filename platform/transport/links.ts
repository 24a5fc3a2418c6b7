import type { DataConnection } from 'peerjs';
import { decode, newDecoder } from '../../engine/client/decoder';
import type { NetworkEvent } from '../../engine/client/events';
import type { LinkId } from '../../engine/room/io';
import type { Message } from '../../engine/room/messages';

/** On an unordered channel, a copy beats a lost packet's retransmission by hundreds of ms. */
const COPY_DELAYS_MS = [12, 24];
/** peerjs never gives up on a connection that doesn't open. */
const OPENING_MS = 10_000;
const MAX_OPENING = 40;
/** How long a handshake is left undisturbed by a refresh of the broker's socket. */
const HANDSHAKE_MS = 3000;
/** Closing drops what is queued, so a last word gets this long to leave. */
const LINGER_MS = 250;
const MAX_BUFFERED_BYTES = 1_000_000;
/** ICE may still move to a better path just after opening. */
const ROUTE_CHECKS_MS = [0, 3000];

async function isRelayed(connection: RTCPeerConnection): Promise<boolean> {
  const stats = await connection.getStats();
  const reports = [...stats.values()];
  const selectedId = reports.find(({ type }) => type === 'transport')?.selectedCandidatePairId;
  const pair = reports.find(({ id, selected }) => id === selectedId || selected);
  return [pair?.localCandidateId, pair?.remoteCandidateId].some(
    (id) => stats.get(id)?.candidateType === 'relay',
  );
}

/** Every data connection, from its offer to its end, as numbered links. */
export class Links {
  private readonly open = new Map<LinkId, DataConnection>();
  /** With the time at which the other side was known to be there. */
  private readonly opening = new Map<DataConnection, number>();
  private lastId = 0;

  constructor(private readonly report: (event: NetworkEvent) => void) {}

  adopt(
    connection: DataConnection,
    origin: 'dialled' | 'accepted',
    sender: 'host' | 'guest',
  ): void {
    const { peer, peerConnection } = connection;
    // The dialler picks the serialization. Any other would be parsed before the decoder saw its size.
    if (connection.type !== 'data' || connection.serialization !== 'raw') {
      connection.close();
      return;
    }
    this.opening.set(connection, origin === 'accepted' ? performance.now() : -Infinity);
    for (const oldest of [...this.opening.keys()].slice(0, -MAX_OPENING)) this.abandon(oldest);
    setTimeout(() => this.abandon(connection), OPENING_MS);

    peerConnection.addEventListener('signalingstatechange', () => {
      if (origin !== 'dialled' || peerConnection.signalingState !== 'stable') return;
      if (this.opening.has(connection)) this.opening.set(connection, performance.now());
      this.report({ type: 'answered', peer });
    });
    connection.once('open', () => this.opened(connection, sender));
  }

  private opened(connection: DataConnection, sender: 'host' | 'guest'): void {
    const link = ++this.lastId;
    const decoder = newDecoder(sender, performance.now());
    this.opening.delete(connection);
    this.open.set(link, connection);
    connection.on('data', (data) => {
      if (this.open.has(link))
        this.report({ type: 'message', link, message: decode(decoder, data, performance.now()) });
    });
    connection.on('close', () => this.open.delete(link) && this.report({ type: 'closed', link }));
    for (const delayMs of ROUTE_CHECKS_MS) {
      setTimeout(async () => {
        if (!connection.open) return;
        this.report({ type: 'route', link, relayed: await isRelayed(connection.peerConnection) });
      }, delayMs);
    }
    this.report({ type: 'opened', link, peer: connection.peer });
  }

  private abandon(connection: DataConnection): void {
    if (this.opening.delete(connection)) connection.close();
  }

  hangUp(peer: string): void {
    for (const connection of this.opening.keys())
      if (connection.peer === peer) this.abandon(connection);
  }

  get isShakingHands(): boolean {
    return [...this.opening.values()].some((at) => performance.now() - at < HANDSHAKE_MS);
  }

  send(link: LinkId, message: Message, urgent: boolean): void {
    const connection = this.open.get(link);
    if (!connection) return;
    if (connection.dataChannel.bufferedAmount > MAX_BUFFERED_BYTES) {
      connection.close();
      return;
    }
    const text = JSON.stringify(message);
    connection.send(text);
    if (!urgent) return;
    for (const delayMs of COPY_DELAYS_MS)
      setTimeout(() => connection.open && connection.send(text), delayMs);
  }

  close(link: LinkId): void {
    const connection = this.open.get(link);
    if (this.open.delete(link)) setTimeout(() => connection?.close(), LINGER_MS);
  }

  closeAll(): void {
    for (const link of this.open.keys()) this.close(link);
    for (const connection of this.opening.keys()) this.abandon(connection);
  }
}

import { type DataConnection, Peer, SocketEventType } from 'peerjs';
import type { Signal, TransportEffect, TransportEvent } from '../../engine/connection/transport';

/** On an unordered channel, a copy beats a lost packet's retransmission by hundreds of ms. */
const COPY_DELAYS_MS = [12, 24];
/** The same text within this long is one of those copies, and isn't worth a step of the client. */
const COPY_WINDOW_MS = 60;
const MAX_RECENT = 6;
const MAX_BUFFERED_BYTES = 1_000_000;
/** ICE may still move to a better path just after opening. */
const PATH_CHECKS_MS = [0, 3000];
/** peerjs wants ids for both ends, but only the broker would read them. */
const UNUSED_ID = 'peer';

/**
 * peerjs with no broker socket of its own. It reaches its socket only through this getter, so its
 * signals can go out on the one that the connection keeps.
 */
class Negotiator extends Peer {
  onSignal: (signal: Signal) => void = () => {};

  override get socket(): Peer['socket'] {
    const send = ({ type, payload }: Signal): void => this.onSignal({ type, payload });
    return { start() {}, send } as unknown as Peer['socket'];
  }

  hear(signal: Signal): void {
    super.socket.emit(SocketEventType.Message, { ...signal, src: UNUSED_ID });
  }
}

async function usesTurn(connection: RTCPeerConnection): Promise<boolean> {
  const stats = await connection.getStats();
  const reports = [...stats.values()];
  const selectedId = reports.find(({ type }) => type === 'transport')?.selectedCandidatePairId;
  const pair = reports.find(({ id, selected }) => id === selectedId || selected);
  return [pair?.localCandidateId, pair?.remoteCandidateId].some(
    (id) => stats.get(id)?.candidateType === 'relay',
  );
}

/** One WebRTC data channel, from its offer to its end. */
export class Channel {
  private readonly negotiator: Negotiator;
  private connection: DataConnection | null = null;
  private recent: { text: string; at: number }[] = [];

  constructor(
    { channel, ice, offer }: Extract<TransportEffect, { type: 'openChannel' }>,
    report: (event: TransportEvent) => void,
  ) {
    const adopt = (connection: DataConnection): void => {
      this.connection = connection;
      const reportPath = async (): Promise<void> => {
        if (connection.open)
          report({
            type: 'channelPath',
            channel,
            usesTurn: await usesTurn(connection.peerConnection),
          });
      };
      connection.on('open', () => {
        report({ type: 'channelOpened', channel });
        for (const delayMs of PATH_CHECKS_MS) setTimeout(reportPath, delayMs);
      });
      connection.on('data', (data) => {
        const text = String(data);
        if (!this.isCopy(text)) report({ type: 'channelText', channel, text });
      });
      connection.on('close', () => report({ type: 'channelClosed', channel }));
    };
    this.negotiator = new Negotiator(UNUSED_ID, { config: ice });
    this.negotiator.onSignal = (signal) => report({ type: 'channelSignal', channel, signal });
    this.negotiator.on('connection', adopt);
    try {
      if (offer) this.negotiator.hear(offer);
      else adopt(this.negotiator.connect(UNUSED_ID, { serialization: 'raw', reliable: false }));
    } catch {
      // The browser refuses the ICE servers, or has too many connections.
      report({ type: 'channelClosed', channel });
    }
  }

  private isCopy(text: string): boolean {
    const now = performance.now();
    if (this.recent.some((it) => it.text === text && now < it.at + COPY_WINDOW_MS)) return true;
    this.recent = [...this.recent.slice(1 - MAX_RECENT), { text, at: now }];
    return false;
  }

  signal(signal: Signal): void {
    this.negotiator.hear(signal);
  }

  send(text: string, urgent: boolean): void {
    const { connection } = this;
    if (!connection?.open) return;
    if (connection.dataChannel.bufferedAmount > MAX_BUFFERED_BYTES) {
      connection.close();
      return;
    }
    connection.send(text);
    for (const delayMs of urgent ? COPY_DELAYS_MS : [])
      setTimeout(() => connection.open && connection.send(text), delayMs);
  }

  close(): void {
    this.connection?.close();
  }
}

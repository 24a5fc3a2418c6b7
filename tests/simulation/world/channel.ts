import type { Signal, TransportEvent } from '../../../engine/connection/transport';
import type { Computer } from './computer';

const COPY_DELAYS_MS = [12, 24];
const RETRANSMIT_MS = 300;
/** Opening takes about ten one-way delays, of which the offer and its answer are two. */
const ROUND_TRIPS_TO_OPEN = 4;
const ICE_RETRY_MS = 600;

/** One end of a data channel: unordered, retransmitted, and able to die without a word. */
export class ChannelEnd {
  other: ChannelEnd | null = null;
  private state: 'opening' | 'open' | 'dead' = 'opening';
  private readonly name: string;

  constructor(
    readonly computer: Computer,
    readonly id: number,
    offer: Signal | null,
    private readonly report: (event: TransportEvent) => void,
  ) {
    const { world } = computer;
    this.name = `end ${++world.channelsMade}`;
    world.channelEnds.set(this.name, this);
    const type = offer ? 'ANSWER' : 'OFFER';
    const payload = {
      connectionId: offer?.payload.connectionId ?? this.name,
      type: 'data',
      serialization: 'raw',
      sdp: { type: type.toLowerCase(), sdp: this.name },
    };
    computer.later(0, () =>
      report({ type: 'channelSignal', channel: id, signal: { type, payload } }),
    );
  }

  signal({ payload }: Signal) {
    const { computer } = this;
    const other = computer.world.channelEnds.get((payload.sdp as { sdp: string }).sdp);
    if (!other) return;
    this.other = other;
    other.other = this;
    // ICE repeats its checks, so a handshake outlasts a dropout.
    const open = () => {
      if (this.state !== 'opening' || other.state !== 'opening') return;
      if (!computer.isReachable || !other.computer.isReachable || this.isBlocked)
        return computer.later(ICE_RETRY_MS, open);
      for (const end of [other, this]) end.state = 'open';
      for (const end of [other, this]) end.report({ type: 'channelOpened', channel: end.id });
    };
    const roundTripMs = computer.delayTo(other.computer) + other.computer.delayTo(computer);
    computer.later(ROUND_TRIPS_TO_OPEN * roundTripMs, open);
  }

  private get isBlocked() {
    return this.other !== null && this.computer.isBlockedFrom(this.other.computer);
  }

  send(text: string, urgent: boolean) {
    const { world } = this.computer;
    const { isThorough, loss } = world.weather;
    this.transmit(text);
    // Where nothing is lost the copies are only duplicates, and a few of those will do.
    if (!urgent || !(isThorough || loss > 0 || world.chance(0.1))) return;
    for (const delayMs of COPY_DELAYS_MS) world.after(delayMs, () => this.transmit(text));
  }

  transmit(text: string, retryMs = RETRANSMIT_MS) {
    const { computer, other } = this;
    const { world } = computer;
    if (this.state !== 'open' || !other) return;
    if (!computer.isReachable) {
      computer.whenBack(() => this.transmit(text, retryMs));
    } else if (this.isBlocked || (world.weather.loss > 0 && world.chance(world.weather.loss))) {
      world.after(retryMs, () => this.transmit(text, retryMs * 2));
    } else {
      const delayMs = computer.delayTo(other.computer) + world.random() * world.weather.jitterMs;
      world.after(delayMs, () => other.receive(text));
    }
  }

  private receive(text: string) {
    if (this.state !== 'open') return;
    if (this.computer.isReachable) this.report({ type: 'channelText', channel: this.id, text });
    else this.computer.whenBack(() => this.receive(text));
  }

  close() {
    const { computer, other } = this;
    const isHeard = this.state === 'open' && computer.isReachable && !this.isBlocked;
    this.die();
    if (!other || !isHeard) return;
    computer.world.after(computer.delayTo(other.computer), () => {
      if (other.state === 'open' && other.computer.isReachable)
        other.report({ type: 'channelClosed', channel: other.id });
    });
  }

  die() {
    this.state = 'dead';
    this.computer.world.channelEnds.delete(this.name);
  }
}

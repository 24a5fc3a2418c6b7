import { type Decoder, decode, newDecoder } from '../../../engine/client/decoder';
import type { Message } from '../../../engine/room/messages';
import type { Computer } from './computer';

const COPY_DELAYS_MS = [0, 12, 24];
const RETRANSMIT_MS = 300;
const LINGER_MS = 250;

/** One end of a data channel: unordered, retransmitted, and able to die without a word. */
export class LinkEnd {
  other: LinkEnd = this;
  readonly id: number;
  private isDead = false;
  private readonly decoder: Decoder;

  constructor(
    readonly computer: Computer,
    readonly peer: string,
    sender: 'host' | 'guest',
  ) {
    this.id = ++computer.linksMade;
    this.decoder = newDecoder(sender, computer.clock());
    computer.links.set(this.id, this);
  }

  send(message: Message, urgent: boolean) {
    const { world } = this.computer;
    const { asText, loss } = world.weather;
    const data = asText ? JSON.stringify(message) : message;
    this.transmit(data, RETRANSMIT_MS);
    // Where nothing is lost the copies are only duplicates, and a few of those will do.
    if (!urgent || !(asText || loss > 0 || world.chance(0.1))) return;
    for (const delayMs of COPY_DELAYS_MS.slice(1))
      world.after(delayMs, () => this.transmit(data, RETRANSMIT_MS));
  }

  /** Text goes through the decoder at the other end, whatever the weather. */
  transmit(data: Message | string, retryMs = RETRANSMIT_MS) {
    const { computer, other } = this;
    const { world } = computer;
    if (this.isDead) return;
    if (!computer.isReachable) {
      computer.whenBack(() => this.transmit(data, retryMs));
    } else if (world.weather.loss > 0 && world.chance(world.weather.loss)) {
      world.after(retryMs, () => this.transmit(data, retryMs * 2));
    } else {
      const delayMs = computer.delayTo(other.computer) + world.random() * world.weather.jitterMs;
      world.after(delayMs, () => other.receive(data));
    }
  }

  private receive(data: Message | string) {
    const { computer, id } = this;
    if (this.isDead || computer.links.get(id) !== this) return;
    if (!computer.isReachable) {
      computer.whenBack(() => this.receive(data));
      return;
    }
    const message = typeof data === 'string' ? decode(this.decoder, data, computer.clock()) : data;
    computer.dispatch({ type: 'message', link: id, message });
  }

  close() {
    const { computer, other } = this;
    computer.links.delete(this.id);
    computer.world.after(LINGER_MS + computer.delayTo(other.computer), () => {
      const isHeard = !this.isDead && computer.isReachable && other.computer.isReachable;
      this.die();
      if (!isHeard || other.computer.links.get(other.id) !== other) return;
      other.computer.links.delete(other.id);
      other.computer.dispatch({ type: 'closed', link: other.id });
    });
  }

  die() {
    this.isDead = true;
    this.other.isDead = true;
  }
}

export function openLink(dialler: Computer, from: string, callee: Computer, to: string) {
  const near = new LinkEnd(dialler, to, to.startsWith('tacit-') ? 'host' : 'guest');
  const far = new LinkEnd(callee, from, 'guest');
  near.other = far;
  far.other = near;
  callee.dispatch({ type: 'opened', link: far.id, peer: from });
  dialler.dispatch({ type: 'opened', link: near.id, peer: to });
}

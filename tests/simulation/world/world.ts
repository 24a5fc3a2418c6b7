import { type Codec, JSON_CODEC } from '../../../engine/client/decoder';
import type { ClientEvent, Effect, Traffic } from '../../../engine/client/events';
import type { Random } from '../../../engine/random';
import type { Message } from '../../../engine/room/messages';
import { seeded } from '../seeded';
import { Broker } from './broker';
import type { ChannelEnd } from './channel';
import type { Computer } from './computer';
import { Timeline } from './timeline';

export interface Weather {
  /** Each packet takes up to this much longer, so packets pass each other. */
  jitterMs: number;
  /** The share of packets that are lost, and sent again later. */
  loss: number;
  /** Every copy of a message is sent, and every save is checked. It is slower. */
  isThorough: boolean;
}

/** Sends a message's number in its place, which spares most games the cost of parsing. */
function byReference(): Codec {
  const sent: Message[] = [];
  return {
    write: (message) => `#${sent.push(message) - 1}`,
    read: (text) =>
      text[0] === '#' ? (sent[Number(text.slice(1))] ?? null) : JSON_CODEC.read(text),
  };
}

/** Everything outside the engine. One seed decides all that happens in it. */
export class World extends Timeline {
  readonly random: Random;
  readonly codec: Codec;
  readonly broker = new Broker(this, 'plain');
  /** By the name that stands for each in its offer or answer. */
  readonly channelEnds = new Map<string, ChannelEnd>();
  channelsMade = 0;
  readonly computers: Computer[] = [];
  /** Each sees every step of every client before it is carried out, with messages as the room has them. */
  readonly observers: ((
    computer: Computer,
    event: ClientEvent | Traffic,
    effects: (Effect | Traffic)[],
  ) => void)[] = [];
  /** Each sees every event as the browser gives it. */
  readonly transportObservers: ((computer: Computer, event: ClientEvent) => void)[] = [];

  constructor(
    seed: number,
    readonly weather: Weather = { jitterMs: 0, loss: 0, isThorough: true },
  ) {
    super();
    this.random = seeded(seed);
    this.codec = weather.isThorough ? JSON_CODEC : byReference();
  }

  between(min: number, max: number) {
    return min + this.random() * (max - min);
  }

  whole(min: number, max: number) {
    return Math.floor(this.between(min, max + 1));
  }

  chance(share: number) {
    return this.random() < share;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.whole(0, items.length - 1)] as Item;
  }
}

import type { ClientEvent, Effect } from '../../../engine/client/events';
import type { Random } from '../../../engine/random';
import { seeded } from '../seeded';
import { Broker } from './broker';
import type { Computer } from './computer';
import { Timeline } from './timeline';

export interface Weather {
  /** Each packet takes up to this much longer, so packets pass each other. */
  jitterMs: number;
  /** The share of packets that are lost, and sent again later. */
  loss: number;
  /** Messages travel as text through the decoder, in all their copies. It is several times slower. */
  asText: boolean;
}

/** Everything outside the engine. One seed decides all that happens in it. */
export class World extends Timeline {
  readonly random: Random;
  readonly broker = new Broker(this);
  readonly computers: Computer[] = [];
  /** Each sees every step of every client, before its effects are carried out. */
  readonly observers: ((computer: Computer, event: ClientEvent, effects: Effect[]) => void)[] = [];

  constructor(
    seed: number,
    readonly weather: Weather = { jitterMs: 0, loss: 0, asText: true },
  ) {
    super();
    this.random = seeded(seed);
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

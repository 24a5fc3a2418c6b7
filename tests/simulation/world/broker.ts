import type { Registration } from './signalling';
import type { World } from './world';

/** How long PeerServer keeps the id of a socket that has gone quiet, and an offer for no one. */
const HOLD_MS = 75_000;
const OFFER_MS = 5000;

interface Offer {
  to: string;
  deliver(holder: Registration): void;
}

/** A PeerServer: ids held under tokens, and offers passed on. */
export class Broker {
  isUp = true;
  private readonly holders = new Map<string, Registration>();
  private readonly offers = new Set<Offer>();

  constructor(private readonly world: World) {}

  holderOf(id: string) {
    const holder = this.holders.get(id);
    return holder && this.world.now < holder.cutAt + HOLD_MS ? holder : undefined;
  }

  /** Whoever loses the id to one of `tokens` isn't told. */
  signIn(registration: Registration, tokens: readonly string[]) {
    const holder = this.holderOf(registration.id);
    if (holder && !tokens.includes(holder.token)) return false;
    this.holders.set(registration.id, registration);
    for (const offer of this.offers) {
      if (offer.to === registration.id && this.offers.delete(offer)) offer.deliver(registration);
    }
    return true;
  }

  signOut(registration: Registration) {
    if (this.holders.get(registration.id) === registration) this.holders.delete(registration.id);
  }

  offer(offer: Offer, expire: () => void) {
    const holder = this.holderOf(offer.to);
    if (holder) {
      offer.deliver(holder);
      return;
    }
    this.offers.add(offer);
    this.world.after(OFFER_MS, () => this.offers.delete(offer) && expire());
  }

  stop() {
    const holders = [...this.holders.values()];
    this.isUp = false;
    this.holders.clear();
    this.offers.clear();
    for (const holder of holders) holder.dropped();
  }
}

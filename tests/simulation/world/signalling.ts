import type { NetworkWish } from '../../../engine/client/events';
import { randomSecret } from '../../../engine/random';
import type { Computer } from './computer';
import { openLink } from './link';

// The figures and the order of events follow platform/transport/.
const POLL_MS = 900;
const CONNECTING_MS = 8500;
const UNREACHABLE_MS = 4500;
const REFRESH_MS = 5000;
const HANDSHAKE_MS = 3000;
/** Opening takes about ten one-way delays, of which the offer and its answer are two. */
const DELAYS_TO_OPEN = 8;
const ICE_RETRY_MS = 600;
/** The waits after which Linux tries a connection again. */
const TCP_RETRIES_MS = [1000, 1000, 1000, 1000, 1000, 2000, 4000];

export interface Registration {
  id: string;
  token: string;
  computer: Computer;
  /** As its owner believes. */
  state: 'connecting' | 'open' | 'taken' | 'down';
  since: number;
  answeredAt: number;
  /** When its socket died without a word. */
  cutAt: number;
  dropped(): void;
}

/** One running browser's dealings with the broker. */
export class Signalling {
  private wish: NetworkWish | null = null;
  private door: Registration | null = null;
  private self: Registration | null = null;
  private readonly waitingDials = new Set<string>();
  private readonly dials = new Set<{ peer: string }>();
  private shookHandsAt = -Infinity;
  private isWatching = false;
  private wasRefused = false;

  constructor(private readonly computer: Computer) {}

  private get registrations() {
    return [this.door, this.self].filter((registration) => registration !== null);
  }

  private isLive(registration: Registration) {
    const { computer, id, state, cutAt } = registration;
    const isHeld = computer.world.broker.holderOf(id) === registration;
    return isHeld && state === 'open' && cutAt === Infinity && computer.isReachable;
  }

  want(wish: NetworkWish | null) {
    this.wish = wish;
    if (this.door?.id !== wish?.door?.id || this.door?.token !== wish?.door?.token) {
      if (this.door) this.end(this.door);
      this.door = wish?.door ? this.register(wish.door.id, wish.door.token) : null;
      if (this.door) this.connect(this.door, true);
    }
    if (!wish) {
      if (this.self) this.end(this.self);
      this.self = null;
      this.waitingDials.clear();
      this.dials.clear();
    }
    this.reconcile();
  }

  dial(peer: string) {
    this.waitingDials.add(peer);
    this.reconcile();
  }

  hangUp(peer: string) {
    this.waitingDials.delete(peer);
    for (const dial of this.dials) if (dial.peer === peer) this.dials.delete(dial);
  }

  /** The sockets die, and neither end knows. */
  cut() {
    for (const registration of this.registrations)
      registration.cutAt = Math.min(registration.cutAt, this.computer.world.now);
  }

  private reconcile() {
    const { wish, computer } = this;
    const { random } = computer.world;
    if (wish && !this.self && (!wish.door || this.waitingDials.size > 0)) {
      this.self = this.register(randomSecret(random), 'own');
      this.connect(this.self, false);
    }
    if (this.self?.state === 'open') {
      for (const peer of this.waitingDials) this.offer(this.self, peer);
      this.waitingDials.clear();
    }
    if (this.isWatching || !this.needsWatching) return;
    this.isWatching = true;
    this.wasRefused = false;
    computer.later(POLL_MS, () => this.poll());
  }

  private get needsWatching() {
    return this.wish?.troubled || this.registrations.some(({ state }) => state !== 'open');
  }

  private register(id: string, token: string) {
    const { computer } = this;
    const registration: Registration = {
      id,
      token,
      computer,
      state: 'down',
      since: 0,
      answeredAt: computer.world.now,
      cutAt: Infinity,
      dropped: () => {
        if (registration.cutAt < Infinity || !computer.isReachable) return;
        registration.state = 'down';
        registration.answeredAt = computer.world.now;
        this.reconcile();
      },
    };
    return registration;
  }

  private end(registration: Registration) {
    const { world } = this.computer;
    if (this.isLive(registration)) world.broker.signOut(registration);
    registration.cutAt = Math.min(registration.cutAt, world.now);
    if (/open|taken/.test(registration.state)) registration.answeredAt = world.now;
    registration.state = 'down';
    registration.since = world.now;
  }

  /** A socket takes two round trips, and freeing the id from a stale token takes another socket. */
  private connect(registration: Registration, freesFirst: boolean) {
    const { computer } = this;
    const { world } = computer;
    const evict = freesFirst && registration === this.door ? this.wish?.door?.evict : null;
    const sockets = 1 + Number(freesFirst) + Number(Boolean(evict));
    this.end(registration);
    registration.state = 'connecting';
    const { since } = registration;
    const attempt = ([waitMs, ...laterMs]: number[]) => {
      const retry = () => waitMs && computer.later(waitMs, () => attempt(laterMs));
      if (!computer.isReachable) return retry();
      computer.later(sockets * 2 * computer.delayTo(computer), () =>
        computer.isReachable ? settle() : retry(),
      );
    };
    const settle = () => {
      if (registration.since !== since || registration.state !== 'connecting') return;
      const tokens = evict ? [evict, registration.token] : [registration.token];
      const isHeld = world.broker.isUp && world.broker.signIn(registration, tokens);
      if (isHeld) registration.cutAt = Infinity;
      registration.state = isHeld ? 'open' : world.broker.isUp ? 'taken' : 'down';
      registration.since = world.now;
      computer.dispatch({ type: 'broker', reachable: world.broker.isUp });
      if (registration === this.door && world.broker.isUp)
        computer.dispatch({ type: 'door', held: isHeld });
      this.reconcile();
    };
    attempt(TCP_RETRIES_MS);
  }

  private poll() {
    const { computer } = this;
    this.isWatching = this.needsWatching;
    if (!this.isWatching) return;
    computer.later(POLL_MS, () => this.poll());
    // A dead broker refuses at once, where a dead network has to time out.
    const isRefused = computer.isReachable && !computer.world.broker.isUp;
    computer.later(computer.isReachable ? computer.delayTo(computer) : POLL_MS, () => {
      if (isRefused) computer.dispatch({ type: 'broker', reachable: false });
      else for (const registration of this.registrations) this.mend(registration);
      this.wasRefused = isRefused;
    });
  }

  private mend(registration: Registration) {
    const { now } = this.computer.world;
    const { state, since, answeredAt } = registration;
    const isDue = {
      open:
        this.wish?.troubled && now - since > REFRESH_MS && now - this.shookHandsAt > HANDSHAKE_MS,
      connecting: now - since > CONNECTING_MS,
      taken: true,
      down: true,
    }[state];
    if (isDue || this.wasRefused) this.connect(registration, true);
    if (state === 'connecting' && now - answeredAt > UNREACHABLE_MS)
      this.computer.dispatch({ type: 'broker', reachable: false });
  }

  private offer(self: Registration, peer: string) {
    const { computer } = this;
    const { world } = computer;
    if (!this.isLive(self)) return;
    const dial = { peer };
    this.dials.add(dial);

    const answer = (callee: Registration) => {
      const far = callee.computer;
      const { signalling } = far;
      const isOn = () => this.dials.has(dial) && computer.isReachable && far.isReachable;
      if (!this.isLive(callee)) return;
      signalling.shookHandsAt = world.now;
      computer.later(far.delayTo(computer), () => {
        if (!isOn() || !this.isLive(self)) return;
        this.shookHandsAt = world.now;
        computer.dispatch({ type: 'answered', peer });
        const roundTripMs = computer.delayTo(far) + far.delayTo(computer);
        const open = () => {
          if (!isOn() || far.signalling !== signalling || !signalling.wish) return;
          this.dials.delete(dial);
          this.shookHandsAt = signalling.shookHandsAt = -Infinity;
          openLink(computer, self.id, far, peer);
        };
        // ICE repeats its checks, so a handshake outlasts a dropout.
        computer.later((DELAYS_TO_OPEN / 2) * roundTripMs, () =>
          isOn() ? open() : computer.later(ICE_RETRY_MS, open),
        );
      });
    };
    const deliver = (callee: Registration) =>
      world.after(computer.delayTo(callee.computer), () => answer(callee));
    world.broker.offer({ to: peer, deliver }, () => {
      if (this.isLive(self)) computer.dispatch({ type: 'unknownPeer', peer });
    });
  }
}

import type { Peer } from 'peerjs';
import type { NetworkEffect, NetworkEvent, NetworkWish } from '../../engine/client/events';
import { randomSecret } from '../../engine/random';
import { isHostId } from '../../engine/room/identity';
import type { NetworkConfig } from '../../engine/settings';
import { cryptoRandom } from '../random';
import { Links } from './links';
import { type Identity, Registration } from './registration';
import { watchBroker } from './watch-broker';

/** While someone is missing, an open socket is replaced this often: it may be dead, or evicted. */
const REFRESH_MS = 5000;
/**
 * An attempt is then given up for a new one, since the system retries it ever more slowly. No
 * sooner, since Chromium holds back every socket by seconds once about 15 have failed.
 */
const CONNECTING_MS = 8500;
const UNREACHABLE_MS = 4500;

/** Carries out a client's wishes with peerjs. */
export class Network {
  private readonly links: Links;
  private wish: NetworkWish | null = null;
  private brokerUrl = '';
  /** The table's id, held by its host. */
  private door: Registration | null = null;
  /** A throwaway id, to dial from and for fellow guests to dial. */
  private self: Registration | null = null;
  private readonly waitingDials = new Set<string>();
  private watching: AbortController | null = null;

  constructor(
    private config: NetworkConfig,
    private readonly report: (event: NetworkEvent) => void,
  ) {
    this.links = new Links(report);
  }

  apply(effect: NetworkEffect): void {
    switch (effect.type) {
      case 'send':
        this.links.send(effect.link, effect.message, effect.urgent);
        return;
      case 'close':
        this.links.close(effect.link);
        return;
      case 'hangUp':
        this.waitingDials.delete(effect.peer);
        this.links.hangUp(effect.peer);
        return;
      case 'dial':
        this.waitingDials.add(effect.peer);
        break;
      case 'network':
        this.wish = effect.wish;
    }
    this.reconcile();
  }

  configure(config: NetworkConfig): void {
    this.config = config;
    this.reconcile();
  }

  private get registrations(): Registration[] {
    return [this.door, this.self].filter((registration) => registration !== null);
  }

  private reconcile(): void {
    const { wish } = this;
    const brokerUrl = wish ? (wish.broker ?? this.config.brokerUrl) : '';
    const hasMoved = brokerUrl !== this.brokerUrl;
    this.brokerUrl = brokerUrl;
    const door = this.door?.identity;
    if (hasMoved || door?.id !== wish?.door?.id || door?.token !== wish?.door?.token) {
      this.door?.end();
      this.door = wish?.door ? this.register(wish.door) : null;
      if (this.door) void this.door.connect(this.staleTokens(this.door));
    }
    if (hasMoved) {
      this.self?.end();
      this.self = null;
    }
    if (!wish) {
      this.waitingDials.clear();
      this.links.closeAll();
    } else if (!this.self && (!wish.door || this.waitingDials.size > 0)) {
      this.self = this.register({
        id: randomSecret(cryptoRandom),
        token: randomSecret(cryptoRandom),
      });
      void this.self.connect();
    }
    for (const { peer } of this.registrations) if (peer) this.setIce(peer);
    this.dial();
    this.watch(hasMoved);
  }

  /** peerjs reads this for each new connection, so a relay added in mid-game is used. */
  private setIce(peer: Peer): void {
    const { iceServers, relayOnly } = this.config;
    peer.options.config = { iceServers, iceTransportPolicy: relayOnly ? 'relay' : 'all' };
  }

  private register(identity: Identity): Registration {
    const registration = new Registration(this.brokerUrl, identity, {
      created: (peer) => {
        this.setIce(peer);
        peer.on('connection', (connection) => this.links.adopt(connection, 'accepted', 'guest'));
        peer.on('call', (call) => call.close());
        peer.on('error', ({ type, message }) => {
          // The id is the last word of peerjs's message, and is given nowhere else.
          if (type === 'peer-unavailable')
            this.report({ type: 'unknownPeer', peer: message.split(' ').at(-1) ?? '' });
        });
      },
      settled: (state, wasOpen) => {
        // A socket that drops is simply tried again. Only a failure to get back is news.
        if (!wasOpen) this.report({ type: 'broker', reachable: state !== 'down' });
        if (registration === this.door && state !== 'down')
          this.report({ type: 'door', held: state === 'open' });
        this.reconcile();
      },
    });
    return registration;
  }

  private staleTokens(registration: Registration): string[] {
    const evict = registration === this.door ? this.wish?.door?.evict : null;
    return [...(evict ? [evict] : []), registration.identity.token];
  }

  private dial(): void {
    const peer = this.self?.state === 'open' ? this.self.peer : null;
    if (!peer) return;
    for (const id of this.waitingDials) {
      this.waitingDials.delete(id);
      const connection = peer.connect(id, { serialization: 'raw', reliable: false });
      this.links.adopt(connection, 'dialled', isHostId(id) ? 'host' : 'guest');
    }
  }

  private watch(restart: boolean): void {
    const isNeeded =
      this.wish?.troubled || this.registrations.some(({ state }) => state !== 'open');
    if (restart || !isNeeded) {
      this.watching?.abort();
      this.watching = null;
    }
    if (!isNeeded || this.watching) return;
    this.watching = new AbortController();
    let wasRefused = false;
    watchBroker(this.brokerUrl, this.watching.signal, (isRefused) => {
      if (isRefused) this.report({ type: 'broker', reachable: false });
      else for (const registration of this.registrations) this.mend(registration, wasRefused);
      wasRefused = isRefused;
    });
  }

  private mend(registration: Registration, wasRefused: boolean): void {
    const { state, since, answeredAt } = registration;
    const now = performance.now();
    const isDue = {
      open: this.wish?.troubled && now - since > REFRESH_MS && !this.links.isShakingHands,
      connecting: now - since > CONNECTING_MS,
      taken: true,
      down: true,
    }[state];
    // Even a live socket is released first: the broker may hear of its close after the new sign-in.
    if (isDue || wasRefused) void registration.connect(this.staleTokens(registration));
    if (state === 'connecting' && now - answeredAt > UNREACHABLE_MS) {
      this.report({ type: 'broker', reachable: false });
    }
  }
}

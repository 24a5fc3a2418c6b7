import { Peer } from 'peerjs';
import { brokerOptions, signInAddress } from './broker';

export interface Identity {
  id: string;
  token: string;
}

type State = 'connecting' | 'open' | 'taken' | 'down';

export interface RegistrationEvents {
  created(peer: Peer): void;
  settled(state: Exclude<State, 'connecting'>, wasOpen: boolean): void;
}

/** One id at the broker. Its links outlive it, so they are closed elsewhere. */
export class Registration {
  peer: Peer | null = null;
  state: State = 'down';
  since = performance.now();
  /** When the broker was last taken to be there. */
  answeredAt = performance.now();
  private attempt = new AbortController();

  constructor(
    private readonly brokerUrl: string,
    readonly identity: Identity,
    private readonly events: RegistrationEvents,
  ) {}

  /** Signs in anew, after freeing the id from whoever holds it under one of `staleTokens`. */
  async connect(staleTokens: readonly string[] = []): Promise<void> {
    this.end();
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    for (const token of staleTokens) {
      this.enter('connecting');
      await this.release(token, signal);
      if (signal.aborted) return;
    }
    this.enter('connecting');
    if (this.peer && !this.peer.destroyed) this.peer.reconnect();
    else this.peer = this.create();
  }

  end(): void {
    this.attempt.abort();
    this.enter('down');
    this.peer?.disconnect();
  }

  private enter(state: State): void {
    this.since = performance.now();
    if (this.state === 'open' || state === 'taken') this.answeredAt = this.since;
    this.state = state;
  }

  private settle(state: Exclude<State, 'connecting'>): void {
    const wasOpen = this.state === 'open';
    if (!wasOpen && this.state !== 'connecting') return;
    this.enter(state);
    this.events.settled(state, wasOpen);
  }

  private create(): Peer {
    const { id, token } = this.identity;
    // No ICE servers until the links set them, so that peerjs's public defaults are never used.
    const peer = new Peer(id, {
      ...brokerOptions(this.brokerUrl),
      token,
      config: { iceServers: [] },
    });
    peer.on('open', () => this.settle('open'));
    peer.on('error', ({ type }) => type === 'unavailable-id' && this.settle('taken'));
    peer.on('disconnected', () => this.settle('down'));
    this.events.created(peer);
    return peer;
  }

  /**
   * After a silent drop the broker holds an id for a minute or more. Signing in with its token takes
   * it back, but with no `open` for peerjs, and signing out then frees it.
   */
  private release(token: string, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const socket = new WebSocket(signInAddress(this.brokerUrl, this.identity.id, token));
      socket.onopen = () => socket.close();
      socket.onclose = () => resolve();
      signal.addEventListener('abort', () => socket.close());
    });
  }
}

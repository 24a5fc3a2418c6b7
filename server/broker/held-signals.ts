import { HELD_LENGTH, HOLD_MS } from './limits';

/** So that many short signals count for the memory that they take. */
const OVERHEAD = 200;

interface Signal {
  src: string;
  dst: string;
  text: string;
}

const sizeOf = ({ text }: Signal): number => text.length + OVERHEAD;

/** Signals that wait for their recipient to sign in. */
export class HeldSignals {
  /** Oldest first, since a Map keeps its order. */
  private readonly expiries = new Map<Signal, number>();
  private readonly byRecipient = new Map<string, Set<Signal>>();
  private readonly sizeBySender = new Map<string, number>();
  private size = 0;

  get nextExpiry(): number | null {
    return this.expiries.values().next().value ?? null;
  }

  /** Whether there was room for it. */
  add(signal: Signal, now: number): boolean {
    const senderSize = (this.sizeBySender.get(signal.src) ?? 0) + sizeOf(signal);
    const size = this.size + sizeOf(signal);
    if (senderSize > HELD_LENGTH.sender || size > HELD_LENGTH.total) return false;
    this.size = size;
    this.sizeBySender.set(signal.src, senderSize);
    this.expiries.set(signal, now + HOLD_MS);
    this.byRecipient.set(signal.dst, (this.byRecipient.get(signal.dst) ?? new Set()).add(signal));
    return true;
  }

  takeFor(id: string): Signal[] {
    return [...(this.byRecipient.get(id) ?? [])].map((signal) => this.remove(signal));
  }

  /** An offer takes its candidates with it, so that each sender hears once of each absent id. */
  takeExpired(now: number): Signal[] {
    const expired: Signal[] = [];
    for (const [signal, expiresAt] of this.expiries) {
      if (expiresAt > now) break;
      expired.push(signal);
      for (const other of this.byRecipient.get(signal.dst) ?? []) {
        if (other.src === signal.src) this.remove(other);
      }
    }
    return expired;
  }

  private remove(signal: Signal): Signal {
    const { src, dst } = signal;
    this.size -= sizeOf(signal);
    this.expiries.delete(signal);
    const senderSize = (this.sizeBySender.get(src) ?? 0) - sizeOf(signal);
    if (senderSize > 0) this.sizeBySender.set(src, senderSize);
    else this.sizeBySender.delete(src);
    const waiting = this.byRecipient.get(dst);
    waiting?.delete(signal);
    if (waiting?.size === 0) this.byRecipient.delete(dst);
    return signal;
  }
}

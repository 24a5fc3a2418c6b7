import type { Keys } from '../../kept/membership';
import type { Part, Proof } from '../../kept/messages';
import { EMPTY_TABLE, type KeptTable } from '../../kept/table';
import type { LinkId } from '../../room/io';
import type { Claim, Hello } from '../../room/messages';
import type { Table } from '../../room/view';

/** The other end of a link between a host and a guest. */
export interface Peer {
  /** The challenge that it was sent. */
  nonce: string | null;
  /** The challenge that it sent, and what the last answer said of this client's copy. */
  asked: string | null;
  answered: Proof['copy'] | null;
  /** Its answer, once the signature has been checked. */
  proof: Proof | null;
  /** It has shown that it belongs, or has been made a member on this link. */
  isMember: boolean;
  /** This guest has taken its copy from that host, or has chosen to share it with them. */
  isLetIn: boolean;
  /** Its greeting, which waits for its proof. */
  held: Hello | Claim | null;
  /** A part that waits until its sender is known to be a member. */
  unread: Part | null;
  /** All that it has sent or confirmed. */
  known: KeptTable;
  unconfirmed: Part | null;
  parts: number;
  /** The copy of which it lacks nothing. */
  syncedTo: KeptTable | null;
}

/** One session's dealings with a kept table. */
export interface Keeping {
  /** Made when first needed, which is never at a table that nobody keeps. */
  keys: Keys | null;
  peers: Map<LinkId, Peer>;
  /** The member who proved themselves for each seat, by the seat's key. */
  seats: Map<string, string>;
  /** What was last looked through for anything to record. */
  seen: { table: Table; kept: KeptTable } | null;
  /** This seat's name and colour, as last written among the members. */
  writtenAs: string | null;
  /** The stored settings that the room was last given. */
  applied: KeptTable['settings'][number] | null;
  /** Since when the host is known to be a removed member. */
  removedHostAt: number | null;
  /** This session began because the last one's host was a removed member. */
  isSecondTry: boolean;
}

export const newKeeping = (): Keeping => ({
  keys: null,
  peers: new Map(),
  seats: new Map(),
  seen: null,
  writtenAs: null,
  applied: null,
  removedHostAt: null,
  isSecondTry: false,
});

export function peerOn({ peers }: Keeping, link: LinkId): Peer {
  const peer = peers.get(link) ?? {
    nonce: null,
    asked: null,
    answered: null,
    proof: null,
    isMember: false,
    isLetIn: false,
    held: null,
    unread: null,
    known: EMPTY_TABLE,
    unconfirmed: null,
    parts: 0,
    syncedTo: null,
  };
  peers.set(link, peer);
  return peer;
}

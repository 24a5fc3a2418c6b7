import type { Card, Pile } from '../games/mind/rules/cards';
import type { SeatId } from '../games/mind/rules/moves';
import type { Command } from '../room/commands';
import type { PublicView } from '../room/view';

/** Why a table can't be joined or kept. */
export type Problem =
  | 'noTable' // nobody hosts under that code
  | 'hostSilent' // the code is registered, but its host doesn't answer
  | 'brokerUnreachable'
  | 'pathBlocked' // the host answered through the broker, but no connection opened
  | 'full'
  | 'locked'
  | 'removed'
  | 'replaced' // the seat was opened somewhere else
  | 'closed' // the host left the lobby
  | 'updateYours'
  | 'updateHosts'
  | 'saveDamaged' // it was set aside, not deleted
  | 'saveFailed'; // storage refused a write, so a crash could lose the game

/** A game saved on an earlier evening. */
export interface Offer {
  kind: 'game' | 'tracker';
  /** Milliseconds since 1970. */
  savedAt: number;
  level: number;
  names: string[];
}

/** Everything that a screen shows. */
export interface Snapshot {
  /** Null at home and while joining. */
  table: PublicView | null;
  me: SeatId | null;
  /** Sorted, so the first card of each pile is the playable one. Empty on a call page. */
  hand: Card[];
  /** Null on a call page, and for a tracker that isn't shared. */
  code: string | null;
  /** The broker that an invite named, where the table isn't on this client's own. */
  broker: string | null;
  /** Whether others can join by a code. */
  shared: boolean;
  joining: boolean;
  /** The host has been gone long enough to offer its place. */
  canTakeOver: boolean;
  /** The host pressed Leave, so no connection is at fault. */
  hostHasLeft: boolean;
  problem: Problem | null;
  offer: Offer | null;
}

export const HOME: Snapshot = {
  table: null,
  me: null,
  hand: [],
  code: null,
  broker: null,
  shared: false,
  joining: false,
  canTakeOver: false,
  hostHasLeft: false,
  problem: null,
  offer: null,
};

/** What a screen asks of its client. */
export type Intent =
  | Command
  | { type: 'playNext'; run: number; pile: Pile } // for a screen that doesn't know the hand
  | { type: 'host'; name: string }
  | { type: 'expectJoin' } // a whole code has been typed, for this client's own broker
  | { type: 'join'; name: string; code: string; broker: string | null }
  | { type: 'openTracker'; name: string }
  | { type: 'share' }
  | { type: 'takeOver' }
  | { type: 'leave' } // also cancels a join
  | { type: 'resume' } // the offer
  | { type: 'discardUnfinished' }
  | { type: 'dismissProblem' };

/** `at` is the input event's `timeStamp`; without it the intent is stamped as it is sent. */
export type Send = (intent: Intent, at?: number) => void;

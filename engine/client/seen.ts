import { gameAt } from '../games';
import { displayed } from '../room/prediction';
import type { Replica } from '../room/replica';
import type { Seen } from '../room/view';

/** What a seat sees now, whichever game it is at. */
export const seenBy = (replica: Replica, now: number): Seen | null =>
  replica.view && displayed(replica, gameAt(replica.view.table), now);

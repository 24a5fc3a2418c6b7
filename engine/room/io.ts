import type { Random } from '../random';
import type { GameType } from './game-type';
import type { Message } from './messages';

/** One link, whatever its route. A negative id joins the host to a seat on its own client. */
export type LinkId = number;

/** All that a host or replica may know of the world, or do to it, while it handles one event. */
export interface Io {
  /** Monotonic, from any origin. */
  now: number;
  /** The system clock, which may be wrong or be stepped. */
  systemNow: number;
  random: Random;
  /** For a table that switches games. */
  gameOfKind(kind: string): GameType | undefined;
  /** An urgent message goes out more than once. */
  send(link: LinkId, message: Message, urgent?: boolean): void;
  close(link: LinkId): void;
}

import type { Table } from '../room/view';
import type { Result } from './table';

export type GameResult = Omit<Result, 'at' | 'kind'>;

export interface Challenge {
  /** As in a result. */
  variant: string;
  /** For the game's `setOptions` command. */
  options: unknown;
  /** The best so far under these rules. Null where they are new to the team. */
  best: Result | null;
}

/** What a game tells a kept table. It also takes the host's command `setOptions`. */
export interface KeptGame<GameTable extends Table = Table> {
  /** Null until a game that counts has ended. */
  resultOf(table: GameTable): GameResult | null;
  optionsOf(table: GameTable): unknown;
  /** The variants from the easiest to the hardest, each with the table's options changed to play it. */
  ladder(table: GameTable): Omit<Challenge, 'best'>[];
}

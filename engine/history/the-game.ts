import * as v from 'valibot';
import { MOST_PLAYERS } from '../games/the-game/rules/options';
import { DECK_SIZE } from '../games/the-game/rules/piles';
import { boardSchema, variantSchema } from '../games/the-game/view';
import { SKILLS } from '../room/skills';
import { counter, list, whole } from '../schema';

/** A board is about 5,000 characters, so only this many of the newest games keep theirs. */
export const BOARDS_KEPT = 40;

const memberSchema = v.object({
  id: counter,
  name: v.string(),
  colour: counter,
  bot: v.nullable(v.picklist(SKILLS)),
});

export const theGameRecordSchema = v.object({
  kind: v.literal('the-game'),
  id: v.string(),
  /** Milliseconds since 1970. */
  endedAt: counter,
  /** Those who saw it to its end, in the order of their turns. */
  team: list(memberSchema, MOST_PLAYERS),
  variant: variantSchema,
  outcome: v.picklist(['won', 'lost']),
  cardsLeft: whole(0, DECK_SIZE),
  /** All that the finale is made from. */
  board: v.optional(boardSchema),
});
export type TheGameRecord = v.InferOutput<typeof theGameRecordSchema>;

/** A game that this client has a part in. Its record is null while it goes on. */
export interface OwnTheGame {
  id: string;
  record: Omit<TheGameRecord, 'endedAt'> | null;
}

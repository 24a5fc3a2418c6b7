import * as v from 'valibot';
import { GAMES } from '../games';
import { messageSchemaFor } from '../room/messages';

const games = Object.values(GAMES);

export const anyTableSchema = v.union(games.map(({ tableSchema }) => tableSchema));
export const anyLogSchema = v.union(games.flatMap(({ logSchema }) => logSchema ?? []));

/** The room's messages, filled in with what each game may say in them. */
export const messageSchema = messageSchemaFor({
  command: v.union(games.map(({ commandSchema }) => commandSchema)),
  table: anyTableSchema,
  hint: v.union(games.flatMap(({ hintSchema }) => hintSchema ?? [])),
  log: anyLogSchema,
});

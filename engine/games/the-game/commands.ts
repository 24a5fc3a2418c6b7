import * as v from 'valibot';
import { counter } from '../../schema';
import { moveSchemas, optionsSchema, pileSchema, strengthSchema } from './view';

const boardCommands = [
  v.object({ type: v.literal('goFirst') }),
  ...moveSchemas,
  // `endGame` counts only from a player who is stuck.
  v.object({ type: v.picklist(['endTurn', 'endGame']), turn: counter }),
  v.object({ type: v.literal('mark'), pile: pileSchema, strength: strengthSchema }),
] as const;

export const theGameCommandSchema = v.variant('type', [
  ...boardCommands,
  // Each player's choice after an ending. `stay` takes it back.
  v.object({ type: v.picklist(['playAgain', 'stay']) }),

  // The rest are the host's alone.
  v.object({ type: v.literal('setOptions'), options: optionsSchema }),
  v.object({ type: v.picklist(['start', 'practise', 'toLobby']) }),
]);
export type TheGameCommand = v.InferOutput<typeof theGameCommandSchema>;

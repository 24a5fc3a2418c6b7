import * as v from 'valibot';
import { secretSchema } from '../room/roster';
import { counter, list } from '../schema';
import { keptTableSchema, memberKeySchema, signatureSchema, voucherSchema } from './table';

export const MAX_VOUCHERS = 8;

/** What a host and a guest say to each other about a kept table, in either direction. */
export const keptMessageSchema = v.variant('type', [
  v.object({ type: v.literal('challenge'), nonce: secretSchema }),
  v.object({
    type: v.literal('proof'),
    key: memberKeySchema,
    signature: signatureSchema,
    vouchers: list(voucherSchema, MAX_VOUCHERS),
    /** Whether it has a copy of this table, would take one, or can't. */
    copy: v.picklist(['held', 'wanted', 'declined']),
  }),
  // The next part is sent once the last is confirmed.
  v.object({ type: v.literal('part'), number: counter, part: keptTableSchema }),
  v.object({ type: v.literal('partHeard'), number: counter }),
]);

export type KeptMessage = v.InferOutput<typeof keptMessageSchema>;
export type Proof = Extract<KeptMessage, { type: 'proof' }>;
export type Part = Extract<KeptMessage, { type: 'part' }>;

import * as v from 'valibot';
import { text } from '../schema';
import { MAX_FRAME } from './broker-messages';

// What the two ends of a link say about the link itself. All other text is the client's.

const MARK = '!';
const peer = text(64);
const frame = text(MAX_FRAME);

const controlSchema = v.variant('type', [
  // A probe is acknowledged on the route that it came by.
  v.object({ type: v.picklist(['probe', 'ack', 'resend', 'close']) }),
  // The host asks a player to dial a guest whom it can't reach.
  v.object({ type: v.literal('dial'), peer }),
  // A sealed frame on its way to the forwarding player, and then from them.
  v.object({ type: v.literal('forward'), peer, frame }),
  v.object({ type: v.literal('forwarded'), frame }),
]);
export type Control = v.InferOutput<typeof controlSchema>;

const wireSchema = v.pipe(text(2 * MAX_FRAME), v.parseJson(), controlSchema);

export const isControl = (data: string): boolean => data.startsWith(MARK);

export const writeControl = (control: Control): string => MARK + JSON.stringify(control);

export function readControl(data: string): Control | null {
  const parsed = v.safeParse(wireSchema, data.slice(MARK.length), { abortEarly: true });
  return parsed.success ? parsed.output : null;
}

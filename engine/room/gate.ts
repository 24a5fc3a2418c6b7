import * as v from 'valibot';
import { type Allowance, newAllowance, spend } from './allowance';
import { MAX_GUEST_MESSAGE, MAX_HOST_MESSAGE, MESSAGE_RATE } from './limits';
import { type Message, messageSchema } from './messages';

/** Stands between one link and the machines. */
export interface Gate {
  maxLength: number;
  allowance: Allowance;
}

const wireSchema = v.pipe(v.string(), v.parseJson(), messageSchema);

export function newGate(sender: 'host' | 'guest', now: number): Gate {
  return {
    maxLength: sender === 'host' ? MAX_HOST_MESSAGE : MAX_GUEST_MESSAGE,
    allowance: newAllowance(MESSAGE_RATE, now),
  };
}

/** The message in `data`, unless it is one too many, too long or malformed. */
export function admit(gate: Gate, data: unknown, now: number): Message | null {
  if (!spend(gate.allowance, now)) return null;
  if (typeof data !== 'string' || data.length > gate.maxLength) return null;
  const parsed = v.safeParse(wireSchema, data, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}

import * as v from 'valibot';
import { newRateLimit, type RateLimit, spend } from '../rate-limit';
import { MAX_GUEST_MESSAGE, MAX_HOST_MESSAGE, MESSAGE_RATE } from '../room/limits';
import type { Message } from '../room/messages';
import { messageSchema } from './protocol';

/** Stands between one link and the machines. */
export interface Decoder {
  codec: Codec;
  maxLength: number;
  rateLimit: RateLimit;
}

const wireSchema = v.pipe(v.string(), v.parseJson(), messageSchema);

/** How messages become text and back. */
export interface Codec {
  write(message: Message): string;
  /** Null for text that is no whole message. */
  read(text: string): Message | null;
}

export const JSON_CODEC: Codec = {
  write: (message) => JSON.stringify(message),
  read(text) {
    const parsed = v.safeParse(wireSchema, text, { abortEarly: true });
    return parsed.success ? parsed.output : null;
  },
};

export function newDecoder(sender: 'host' | 'guest', now: number, codec = JSON_CODEC): Decoder {
  return {
    codec,
    maxLength: sender === 'host' ? MAX_HOST_MESSAGE : MAX_GUEST_MESSAGE,
    rateLimit: newRateLimit(MESSAGE_RATE, now),
  };
}

/** The message in `data`, unless it is one too many, too long or malformed. */
export function decode(decoder: Decoder, data: unknown, now: number): Message | null {
  if (!spend(decoder.rateLimit, now)) return null;
  if (typeof data !== 'string' || data.length > decoder.maxLength) return null;
  return decoder.codec.read(data);
}

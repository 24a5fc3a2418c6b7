import { scryptAsync } from '@noble/hashes/scrypt.js';
import { newCode } from '../connection/code';
import type { Call } from './address';

// Everyone on a call must come to the same code, in every release and with no word between them.
// So the salt is fixed, and a change to anything here parts them.

const SALT = 'tacit: the table of a call, 1';
/** 64 MiB for each guess. The result has enough bytes for twenty codes, should the first be rude. */
const SCRYPT = { N: 2 ** 16, r: 8, p: 1, dkLen: 240 };

/** Slow on purpose. It yields as it goes, so a screen stays alive meanwhile. */
export async function codeForCall({ room }: Call): Promise<string> {
  const bytes = new DataView((await scryptAsync(room, SALT, SCRYPT)).buffer);
  let used = 0;
  return newCode(() => bytes.getUint16(2 * used++) / 2 ** 16);
}

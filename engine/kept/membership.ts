import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad as base64, utf8 } from '@scure/base';
import { MAX_VOUCHERS } from './messages';
import { findMember, isRemoved, type KeptTable, type Voucher } from './table';

// Members share no secret. Each has a signing key that never leaves their browser, and the table
// lists the public halves. So all that a removed member once held proves nothing.

export interface Keys {
  secretKey: Uint8Array;
  key: string;
}

/** They differ at every table, so two hosts can't tell that they have met the same browser. */
export function keysFor(secret: string, code: string): Keys {
  const secretKey = sha256(utf8.decode(`tacit member ${code} ${secret}`));
  return { secretKey, key: base64.encode(ed25519.getPublicKey(secretKey)) };
}

const bytesOf = (statement: string[]): Uint8Array => utf8.decode(JSON.stringify(statement));

export const sign = ({ secretKey }: Keys, statement: string[]): string =>
  base64.encode(ed25519.sign(bytesOf(statement), secretKey));

export function isSigned(key: string, statement: string[], signature: string): boolean {
  try {
    return ed25519.verify(base64.decode(signature), bytesOf(statement), base64.decode(key), {
      zip215: false,
    });
  } catch {
    return false; // the libraries throw on a bad encoding
  }
}

const admission = (code: string, key: string): string[] => ['member', code, key];

export const vouchFor = (keys: Keys, code: string, key: string): Voucher => ({
  by: keys.key,
  signature: sign(keys, admission(code, key)),
});

/** Who let this member in, who let that one in, and so on. */
export function vouchersOf(table: KeptTable, key: string): Voucher[] {
  const vouchers: Voucher[] = [];
  for (let member = key; vouchers.length < MAX_VOUCHERS; ) {
    const voucher = table.members.find((entry) => entry.key === member)?.voucher;
    if (!voucher || vouchers.includes(voucher)) break;
    vouchers.push(voucher);
    member = voucher.by;
  }
  return vouchers;
}

/**
 * Whether the holder of `key` belongs, as far as this copy can tell. Someone who joined while it
 * was away shows vouchers that lead to a member whom it knows, through nobody who was removed.
 */
export function belongs(table: KeptTable, code: string, key: string, vouchers: Voucher[]): boolean {
  if (isRemoved(table, key)) return false;
  if (findMember(table, key)) return true;
  const [voucher, ...rest] = vouchers;
  if (!voucher || !isSigned(voucher.by, admission(code, key), voucher.signature)) return false;
  return belongs(table, code, voucher.by, rest);
}

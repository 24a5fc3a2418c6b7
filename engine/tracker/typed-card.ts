import type { Card, Pile } from '../rules/cards';

export type CardReading = { card: Card } | { fault: 'empty' | 'notOneNumber' | 'notInDeck' };

/** Unicode keeps each script's digits in a row, from zero to nine. */
function digitValue(digit: string): number {
  const point = digit.codePointAt(0) ?? 0;
  let first = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first -= 1;
  return (point - first) % 10;
}

/** One number in any script's digits, whatever spaces or punctuation stand around it. */
export function readTypedCard(typed: string, pile: Pile, highestFace: number): CardReading {
  const text = typed.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  if (!text.trim()) return { fault: 'empty' };
  // A letter beside the digits is a slip, such as 3o for 30, and a sign or point changes the number.
  const digits = /^[^\p{L}\p{N}]*(?<![-−.])(\p{Nd}+)[^\p{L}\p{N}]*$/u.exec(text)?.[1];
  if (!digits) return { fault: 'notOneNumber' };
  const face = Number([...digits].map(digitValue).join(''));
  if (face < 1 || face > highestFace) return { fault: 'notInDeck' };
  return { card: pile === 'up' ? face : -face };
}

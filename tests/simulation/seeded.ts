import type { Random } from '../../engine/random';

/** Counts in steps of the golden ratio and scrambles the count, so nearby seeds look unrelated. */
export function seeded(seed: number): Random {
  const scramble = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let count = scramble(seed);
  return () => {
    count = (count + 0x9e3779b9) | 0;
    return scramble(count) / 2 ** 32;
  };
}

/** Uniform in [0, 1): `crypto` in the product, a seed in tests. */
export type Random = () => number;

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

export function randomText(alphabet: string, length: number, random: Random): string {
  return Array.from({ length }, () => alphabet[Math.floor(random() * alphabet.length)]).join('');
}

export const randomSecret = (random: Random): string => randomText('0123456789abcdef', 32, random);

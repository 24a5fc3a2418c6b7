/**
 * The first wanted language that there is, or its nearest relative: de-AT gets de, and pt gets
 * pt-BR. The web page runs a copy of this function's text, so it must use nothing outside itself.
 */
export function matchLanguage(wanted: readonly (string | null)[], offered: string[]): string {
  const base = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  for (const tag of wanted) {
    if (typeof tag !== 'string') continue;
    const match = offered.includes(tag) ? tag : offered.find((one) => base(one) === base(tag));
    if (match) return match;
  }
  return 'en';
}

import { currentLanguage } from './catalog';

/** Making a formatter takes far longer than using one. */
function cached<Options, Formatter>(
  Format: new (locale: string, options?: Options) => Formatter,
): (locale: string, options?: Options) => Formatter {
  const made: Record<string, Formatter> = {};
  return (locale, options) => {
    const key = locale + JSON.stringify(options);
    made[key] ??= new Format(locale, options);
    return made[key];
  };
}

export const formatters = {
  getNumberFormat: cached<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat),
  getPluralRules: cached<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules),
  getDateTimeFormat: cached<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat),
};
const getListFormat = cached<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  formatters.getNumberFormat(currentLanguage(), options).format(value);

/** `share` runs from 0 to 1. */
export const formatPercent = (share: number): string => formatNumber(share, { style: 'percent' });

/** "Ana, Ben and Cy". Our English is British, with no comma before the "and". */
export const formatList = (items: readonly string[], options?: Intl.ListFormatOptions): string =>
  getListFormat(currentLanguage().replace(/^en$/, 'en-GB'), options).format(items);

/** In the order of the player's region, if the browser has one for this language. */
export function formatDate(time: number, options: Intl.DateTimeFormatOptions): string {
  const language = currentLanguage();
  const regional = new Intl.DateTimeFormat().resolvedOptions().locale;
  const chosen = regional.startsWith(`${language}-`) ? regional : language;
  return formatters.getDateTimeFormat(chosen, options).format(time);
}

/** Facts in a row with no "and", such as "4 lives, 1 star". Empty ones are left out. */
export const commaList = (items: readonly (string | false | null | undefined)[]): string =>
  items.filter(Boolean).join(/^(ja|zh)/.test(currentLanguage()) ? '、' : ', ');

/** Whole sentences, one after another. Full-width punctuation brings its own space. */
export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');

// With an input method on, the keys of a code come out as Hangul or kana. These give the keys back.

/** Pairs written as `ㅁA ㅂQ`. */
const table = (pairs: string): Map<string, string> =>
  new Map(
    pairs.split(/\s+/).map((pair) => {
      const keys = pair.replace(/[^A-Z\d]/g, '');
      return [pair.slice(0, -keys.length), keys];
    }),
  );

/** Korea's standard keyboard, for Unicode's first consonants, vowels and last consonants in turn. */
const JAMO = new Map(
  (
    [
      [0x1100, 'R R S E E F A Q Q T T D W W C Z X V G'],
      [0x1161, 'K O I O J P U P H HK HO HL Y N NJ NP NL B M ML L'],
      [0x11a8, 'R R RT S SW SG E F FR FA FQ FT FX FV FG A Q QT T T D W C Z X V G'],
      // What ㅀ and ㅄ decompose to when they stand alone.
      [0x111a, 'FG'],
      [0x1121, 'QT'],
    ] as const
  ).flatMap(([first, keys]) =>
    keys.split(' ').map((key, index) => [String.fromCharCode(first + index), key] as const),
  ),
);

/** The syllables that a code's letters make when they are typed as romaji. */
const ROMAJI = table(`あA かCA はHA まMA らRA わWA やYA ぁXA ゎXWA ゃXYA ふぁFA くぁQA うぁWHA
  ちゃCHA ひゃHYA ふゃFYA みゃMYA りゃRYA くゃQYA んM`);

/** The kana on a Japanese keyboard's own keys, for those who type them directly. */
const KANA_KEYS = table(
  `ぬ1 ふ2 あ3 う4 え5 お6 や7 ゆ8 よ9 わ0 ちA そC はF くH もM たQ すR てW さX んY`,
);

/** Runs of a code's letters that make the same kana as a shorter or commoner run. */
export const LOST_IN_KANA = /CYA|[FHQ]WA/;

const hiraganaOf = (text: string): string =>
  text.replace(/[ァ-ン]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

function asRomaji(text: string): string {
  const letters = text.replace(
    /[ぁ-ん][ぁゃ]?/g,
    (kana) =>
      // Or the small kana was typed by itself, as XA or XYA.
      ROMAJI.get(kana) ?? [...kana].map((one) => ROMAJI.get(one) ?? one).join(''),
  );
  // A small tsu stands for a doubled letter.
  return letters.replace(/っ+([A-Z])/gi, (run, letter: string) => letter.repeat(run.length));
}

const asKanaKeys = (text: string): string =>
  hiraganaOf(text).replace(/./g, (kana) => KANA_KEYS.get(kana) ?? kana);

/** The ways in which decomposed text may have been typed, the likeliest first. */
export function keysBehind(text: string): [string, string] {
  const withoutHangul = text.replace(/./g, (jamo) => JAMO.get(jamo) ?? jamo);
  return [asRomaji(hiraganaOf(withoutHangul)), asKanaKeys(withoutHangul)];
}

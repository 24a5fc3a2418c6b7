import { expect, test } from 'vitest';
import { newCode, readCode } from '../../engine/connection/code';
import { readTypedCard } from '../../engine/games/tracker/typed-card';

test.each([
  ['full-width letters', 'ｗ７ｃ２ｑｘ', 'W7C2QX'],
  ['Hangul consonants', 'ㅁㅊㄹㅂㄱㅈ', 'ACFQRW'],
  ['Hangul with Shift held', 'ㅃㄲㅉ234', 'QRW234'],
  ['Hangul syllables', '목쵸2', 'AHRCY2'],
  ['Hangul with two last consonants', '긂ㅌ9', 'RMFAX9'],
  ['Hangul pairs standing alone', 'ㄺㄼㄾ', 'FRFQFX'],
  ['romaji', 'かはま', 'CAHAMA'],
  ['romaji among letters and digits', '７ふぁｒ２あ', '7FAR2A'],
  ['romaji of three letters', 'ちゃりゃ', 'CHARYA'],
  ['romaji with doubled letters', 'っっｃっや', 'CCCYYA'],
  ['romaji with a small kana typed alone', 'あぁはｗ', 'AXAHAW'],
  ['katakana', 'カハマ', 'CAHAMA'],
  ['half-width katakana', 'ﾗﾜﾔ', 'RAWAYA'],
  ['the kana keyboard', 'ちそはふあん', 'ACF23Y'],
])('a code is read from %s', (_, typed, code) => {
  expect(readCode(typed)).toEqual({ code });
});

test('kana that no code’s keys make are refused', () => {
  expect(readCode('234ね56')).toEqual({ fault: 'symbol', symbol: 'ね' });
});

test('no new code has letters that make the same kana as others', () => {
  // C, Y and A, and then the alphabet's first symbol for ever.
  const draws = [8, 16, 7].map((position) => (position + 0.5) / 17);
  expect(newCode(() => draws.shift() ?? 0)).toBe('222222');
});

test('a tracker reads a card in full-width digits', () => {
  expect(readTypedCard('３７　', 'up', 100)).toEqual({ card: 37 });
});

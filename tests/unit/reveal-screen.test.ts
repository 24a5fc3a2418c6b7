import { expect, test } from 'vitest';
import { revealAt } from '../../components/mind/reveal';
import { revealFlips } from '../../engine/games/mind/reveal';
import { moves } from '../gallery/tables';

const twoMistakes = moves([0, 30, 'mistake'], [1, 20, 'late'], [1, 70, 'mistake'], [0, 50, 'late']);

function beats(patch, oneLifePerLevel = false) {
  const record = {
    level: 2,
    moves: twoMistakes,
    faceDown: ['up'],
    livesLost: 2,
    reward: null,
    ...patch,
  };
  const { flips } = revealFlips(record, null);
  return [0, 1, 2, 3, 4, 5].map((beat) => revealAt(record, flips, oneLifePerLevel, beat));
}

test('a mistake looks innocent until the card that it passed turns up', () => {
  const [, first, second] = beats({});
  expect(first.moves.map(({ card }) => card)).toEqual([30, null, null, null]);
  expect(first.moves.map(({ kind }) => kind)).toEqual(Array(4).fill('played'));
  expect(second.moves.map(({ kind }) => kind)).toEqual(['mistake', 'late', 'played', 'played']);
});

test('each life goes as its mistake shows, and a reward comes only with the verdict', () => {
  expect(beats({}).map(({ livesToCome }) => livesToCome)).toEqual([2, 2, 1, 1, 0, 0]);
  expect(beats({ reward: 'life' }).map(({ livesToCome }) => livesToCome)).toEqual([
    1, 1, 0, 0, -1, 0,
  ]);
  expect(beats({ reward: 'star' }).map(({ starsToCome }) => starsToCome)).toEqual([
    -1, -1, -1, -1, -1, 0,
  ]);
});

test('with one life per faulty level, only the first mistake costs', () => {
  const lives = beats({ livesLost: 1 }, true).map(({ livesToCome }) => livesToCome);
  expect(lives).toEqual([1, 1, 0, 0, 0, 0]);
});

test('in Extreme a hidden mistake is blamed only for the lives that it cost', () => {
  const played = [...twoMistakes, ...moves([0, -10, 'mistake'], [1, -40, 'skipped'])];
  const record = { level: 3, moves: played, faceDown: ['up'], reward: null };
  expect(revealFlips({ ...record, livesLost: 1 }, 'lost').flips).toEqual([]);
  expect(revealFlips({ ...record, livesLost: 2 }, 'lost').flips).toHaveLength(4);
  const lives = beats({ moves: played, livesLost: 2 }).map(({ livesToCome }) => livesToCome);
  expect(lives).toEqual([1, 1, 0, 0, 0, 0]);
});

import { afterEach, expect, test, vi } from 'vitest';
import { mind } from '../../engine/games/mind/mind';
import { playing } from './table';

const HANDS = [
  [10, 40],
  [20, 50],
];

afterEach(() => vi.restoreAllMocks());

function errorsAt(computer) {
  const errors = [];
  computer.onError = ({ message }) => errors.push(message);
  return errors;
}

test('a step that throws halfway leaves the table as it was saved, and play goes on', () => {
  const table = playing(HANDS).play(10);
  const errors = errorsAt(table.players[0]);
  vi.spyOn(mind, 'apply').mockImplementationOnce(({ state: { phase } }) => {
    phase.game.lives = 1;
    phase.game.hands[1].cards = [];
    throw new Error('halfway');
  });
  table.press(20).pass(5000);
  expect(errors).toEqual(['halfway']);
  expect(table.viewOf(1)).toMatchObject({ phase: 'focus', game: { lives: 2 } });
  expect(table.hands).toEqual([[40], [20, 50]]);
  expect(table.go().play(20, 40, 50).game).toMatchObject({ level: 2, lives: 2 });
});

test("a guest's throw costs it neither its seat nor its hand", () => {
  const table = playing(HANDS);
  errorsAt(table.players[1]);
  vi.spyOn(mind.prediction, 'prepare').mockImplementationOnce(() => {
    throw new Error('once');
  });
  expect(table.press(20).pass(5000).viewOf(1).phase).toBe('focus');
  expect(table.hands).toEqual(HANDS);
});

test('a table that throws again as it reopens is put aside, and its player is told', () => {
  const table = playing(HANDS);
  const [host] = table.players;
  errorsAt(host);
  vi.spyOn(mind, 'advance').mockImplementation(() => {
    throw new Error('always');
  });
  table.settle();
  expect(host.panel.snapshot).toMatchObject({ table: null, problem: 'crashed' });
  expect(host.putAside).toMatchObject([{ state: { game: { hands: [{ cards: [10, 40] }, {}] } } }]);
});

import { expect, test } from 'vitest';
import { gameNews, lobbyNews } from '../../components/mind/status';
import { DEFAULT_OPTIONS } from '../../engine/games/mind/rules/options';
import { move, seat, table } from './views';

const news = (patch) => {
  const view = table(patch);
  return gameNews(view, view.game);
};
const eight = (patchFor = (_) => ({})) =>
  Array.from({ length: 8 }, (_, id) => seat(id, patchFor(id)));

test('a close call is told with its pair, and gives way to later cards', () => {
  const moves = [move(0, 12), move(1, 11, { closeMs: 40 })];
  expect(news({ game: { moves } })).toEqual({
    title: 'Player 1 played 11',
    detail: 'Close call, by 40 ms',
    tone: 'close',
  });
  const later = [...moves, move(0, 30), move(0, 50)];
  expect(news({ game: { moves: later } })).toEqual({ title: 'Player 0 played 50', detail: '' });
});

test('a vote names a few players, and counts many', () => {
  const seats = eight((id) => ({ star: id < 2 }));
  expect(news({ seats }).detail).toBe('Yes from Player 0 and Player 1. Waiting for 6 players.');
});

test('a face-down pile is announced before play, and its cards are only counted', () => {
  const game = { level: 4 };
  expect(news({ mode: 'extreme', phase: 'countdown', game }).detail).toContain('falling pile');
  expect(news({ mode: 'blind', game: { moves: [move(0, null)] } }).title).toBe(
    'Player 0 played card 1, face down',
  );
});

test('the lobby gives the rules for the seats that are taken', () => {
  const lobby = (seats, preset) =>
    lobbyNews(table({ seats, options: { ...DEFAULT_OPTIONS, preset } })).detail;
  expect(lobby([seat(0)], 'standard')).toBe('12 levels · 2 lives · 1 star · 100 cards');
  expect(lobby(eight(), 'standard')).not.toContain('12 levels');
  expect(lobby([seat(0)], 'family')).not.toContain('100 cards');
});

import { expect, test } from 'vitest';
import { controlsOf, shownPhase } from '../../components/mind/controls';
import { seat, shown, table } from './views';

/** The main button's job, then every control that is live. */
function live(patch, rest = {}) {
  const { seat: _, main, ...controls } = controlsOf(shown(patch, rest));
  return [main, ...Object.keys(controls).filter((name) => controls[name])];
}
const pause = (reason) => ({ reason, seat: 1, moves: [], returned: [] });
const lost = { phase: 'lost', game: { outcome: 'lost', canForgive: true } };

test.each([
  ['a pause', { phase: 'focus' }, ['ready', 'canReady', 'ready', 'star']],
  ['a countdown', { phase: 'countdown' }, ['play', 'stop', 'star']],
  ['play', {}, ['play', 'canPlay', 'stop', 'star']],
  [
    'play with no card or star',
    { seats: [seat(0, { cards: 0 })], game: { stars: 0 } },
    ['play', 'stop'],
  ],
  [
    'a star vote',
    { seats: [seat(0), seat(1, { star: true })] },
    ['play', 'canPlay', 'stop', 'star', 'declineStar'],
  ],
  [
    'a Stop that is settling',
    { phase: 'focus', settling: true, pause: pause('stop') },
    ['play', 'canPlay'],
  ],
  ['a star that is settling', { phase: 'focus', settling: true, pause: pause('star') }, ['ready']],
  [
    'a discard',
    { phase: 'focus', settling: true, seats: [seat(0, { choosing: true })] },
    ['discard'],
  ],
  ['a wait', { phase: 'waiting', game: { canForgive: true } }, ['ready']],
  ['a defeat', lost, ['next', 'forgive', 'playAgain']],
  ['a win', { phase: 'won', game: { outcome: 'won' } }, ['next', 'playAgain', 'playOnBlind']],
  [
    'a choice made',
    { ...lost, seats: [seat(0, { next: 'playAgain' })] },
    ['stay', 'forgive', 'stay'],
  ],
  ['watching', { seats: [seat(0, { watching: true })] }, ['play']],
])('the live controls in %s', (_, patch, expected) => {
  expect(live(patch)).toEqual(expected);
});

test('an ending offers nothing while its host is gone', () => {
  const seats = [seat(0, { presence: 'offline' }), seat(1)];
  expect(live({ ...lost, seats }, { me: 1 })).toEqual(['next']);
});

test('a reveal offers only Ready, whether or not the team survives it', () => {
  const reveal = { moves: [], turned: 0 };
  expect(live(lost, { reveal })).toEqual(['ready', 'canReady']);
  expect(live({ phase: 'focus', game: { canForgive: true } }, { reveal })).toEqual([
    'ready',
    'canReady',
    'ready',
  ]);
});

test('only the player who has chosen leaves the ending', () => {
  const view = table({ ...lost, seats: [seat(0, { next: 'playAgain' }), seat(1)] });
  expect([shownPhase(view, 0), shownPhase(view, 1)]).toEqual(['waiting', 'lost']);
});

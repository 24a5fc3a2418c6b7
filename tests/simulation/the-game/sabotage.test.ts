import { afterEach, expect, test, vi } from 'vitest';
import * as boards from '../../../engine/games/the-game/rules/board';
import * as deals from '../../../engine/games/the-game/rules/deal';
import * as options from '../../../engine/games/the-game/rules/options';
import * as piles from '../../../engine/games/the-game/rules/piles';
import { theGame } from '../../../engine/games/the-game/the-game';
import { Tally } from '../tally';
import { visitTheMind } from './episodes';
import { Evening } from './evening';
import { simulateTheGame } from './game';

// The simulator passes these same seeds in games.test.ts. Here the engine is broken on purpose.

afterEach(() => vi.restoreAllMocks());

const SEEDS = Array.from({ length: 60 }, (_, index) => index + 1);

function expectCaught(broken) {
  const isCaught = (seed) => {
    try {
      simulateTheGame(seed, new Tally());
      return false;
    } catch (error) {
      return error.message.startsWith(broken);
    }
  };
  expect(SEEDS.some(isCaught), broken).toBe(true);
}

test('a pile that takes any card is caught', () => {
  vi.spyOn(piles, 'fits').mockReturnValue(true);
  expectCaught('A card went where it may not');
});

test('a turn of one card is caught', () => {
  vi.spyOn(options, 'leastFor').mockReturnValue(1);
  expectCaught('A turn was too short');
});

test('an "End game" that anyone may press is caught', () => {
  vi.spyOn(boards, 'isStuck').mockReturnValue(true);
  expectCaught('A game was lost by a player who could go on');
});

test('a card that drops out of the draw pile is caught', () => {
  const { gameAfter } = deals;
  vi.spyOn(deals, 'gameAfter').mockImplementation((...given) => {
    const game = gameAfter(...given);
    return game && { ...game, drawPile: game.drawPile.slice(1) };
  });
  expectCaught('Cards were lost or doubled');
});

test("a view that holds the host's cards is caught", () => {
  vi.spyOn(theGame.hands, 'of').mockImplementation(({ game }) => game?.hands[0] ?? []);
  expectCaught("Another's card leaked");
});

test('a board that holds the next card to draw is caught', () => {
  const { table } = theGame;
  vi.spyOn(theGame, 'table').mockImplementation((host, ...rest) => {
    const shown = table(host, ...rest);
    return {
      ...shown,
      board: shown.board && { ...shown.board, next: host.state.game.drawPile[0] },
    };
  });
  expectCaught('The board leaked a field');
});

test('a table that waits for any absentee is caught', () => {
  const { table } = theGame;
  vi.spyOn(theGame, 'table').mockImplementation((host, room, now) => {
    const shown = table(host, room, now);
    const isAnyAbsent = room.seats.some(({ presence }) => presence !== 'here');
    return isAnyAbsent && shown.phase === 'playing' ? { ...shown, phase: 'waiting' } : shown;
  });
  expectCaught('The table waited for nobody');
});

test('a new host that ignores the reports is caught', () => {
  vi.spyOn(theGame.hands.reports, 'hear').mockImplementation(() => {});
  expectCaught('A takeover changed a hand');
});

test('a turn that never ends is caught', () => {
  vi.spyOn(boards, 'withTurnEnded').mockImplementation((board) => board);
  expectCaught('The table stalled');
});

test('a switch that forgets the options is caught', () => {
  vi.spyOn(theGame, 'saveLobby').mockReturnValue({ game: null });
  const evening = new Evening(1, new Tally());
  evening.begin();
  evening.host.send({ type: 'toLobby' });
  evening.host.send({ type: 'setOptions', options: { variant: 'harder' } });
  expect(() => visitTheMind(evening)).toThrow('A switch changed the options');
});

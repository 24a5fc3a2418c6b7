import { describe, expect, test } from 'vitest';
import { chooseMove, markChanges, newPlayer } from '../../../engine/games/the-game/bots/choices';
import { gameAfter, handOf, newGame } from '../../../engine/games/the-game/rules/deal';
import { fullDeck, PILES } from '../../../engine/games/the-game/rules/piles';
import { seeded } from '../../simulation/seeded';

/** Seat 0's turn against a person in seat 1. `gone` lies under the tops. */
function position({ tops, hand, gone = [], marks = [], variant = 'standard', other = null }) {
  const { board } = gameAfter(newGame([0, 1], variant, seeded(1)), 0, { type: 'goFirst' });
  const rest = fullDeck().filter(
    (card) => ![...tops, ...hand, ...gone, ...(other ?? [])].includes(card),
  );
  const plays = [
    ...[...gone, ...(other ? rest : [])].map((card) => ({ card, pile: 'up-1' })),
    ...tops.map((card, index) => ({ card, pile: PILES[index] })),
  ].map((play) => ({ ...play, seat: 1, turn: 0 }));
  const hands = [hand, other ?? rest.splice(0, 7)];
  const drawPile = other ? [] : rest;
  const players = board.players.map((player) => ({ ...player, cards: hands[player.seat].length }));
  return {
    hands,
    drawPile,
    board: {
      ...board,
      plays,
      players,
      drawPile: drawPile.length,
      marks: marks.map(([pile, strength]) => ({ seat: 1, pile, strength })),
    },
  };
}

const viewOf = (game) => ({ board: game.board, hand: handOf(game, 0), me: 0, people: [1] });

/** The bot's commands up to the end of its turn. `meanwhile` changes the game after its first. */
function turnOf(game, { skill = 'steady', meanwhile = (same) => same } = {}) {
  const player = newPlayer(skill);
  const commands = [];
  while (game.board.turn === 1 && !game.board.outcome && commands.length < 20) {
    const command = chooseMove(player, viewOf(game), seeded(1));
    commands.push(
      [command.type === 'place' ? command.pile : command.type, command.card].join(' ').trim(),
    );
    game = gameAfter(game, 0, command);
    if (commands.length === 1) game = meanwhile(game);
  }
  return commands;
}

const range = (from, to) => fullDeck().filter((card) => card >= from && card <= to);

describe('a turn', () => {
  test('jumps ahead to come back with the backwards trick', () => {
    const game = position({ tops: [20, 5, 95, 90], hand: [22, 32, 50, 54, 58] });
    expect(turnOf(game)).toEqual(['up-1 32', 'up-1 22', 'endTurn']);
  });

  test('takes a long jump over cards that are gone, unless the bot has forgotten them', () => {
    const gone = [...range(11, 24), ...range(86, 99)];
    const game = position({ tops: [10, 60, 85, 40], hand: [25, 64, 81], gone });
    expect(turnOf(game)).toContain('up-1 25');
    expect(turnOf(game, { skill: 'novice' })).not.toContain('up-1 25');
  });

  test.each(['novice', 'steady', 'expert'])(
    'of a %s bot finds the only way to play three cards',
    (skill) => {
      const game = position({ tops: [97, 60, 3, 4], hand: [40, 50, 30, 17], variant: 'expert' });
      expect(turnOf(game, { skill })).toEqual(['up-2 50', 'up-2 40', 'up-2 30', 'endTurn']);
    },
  );

  test('that is stuck plays what it can, and ends the game', () => {
    const game = position({ tops: [97, 90, 3, 4], hand: [40, 50, 92] });
    expect(turnOf(game)).toEqual(['up-2 92', 'endGame']);
  });

  test('that somebody else began badly is taken back, if that saves the game', () => {
    const begun = gameAfter(position({ tops: [97, 80, 3, 4], hand: [40, 85, 92] }), 0, {
      type: 'place',
      turn: 1,
      card: 92,
      pile: 'up-2',
    });
    expect(turnOf(begun)).toEqual(['takeBack 92', 'up-2 85', 'up-2 92', 'endTurn']);
  });

  test("keeps a card back at the end, so as not to pass another player's last one", () => {
    const game = position({ tops: [99, 60, 2, 3], hand: [62, 68], other: [65] });
    expect(turnOf(game)).toEqual(['up-2 62', 'endTurn']);
  });
});

describe("a person's mark", () => {
  const tops = [20, 40, 95, 70];
  const onSecondPile = (commands) => commands.some((command) => command.startsWith('up-2'));

  test('is worth a longer detour the stronger it is', () => {
    const longestDetour = (strength) =>
      range(41, 69)
        .map((card) => card - 40)
        .findLast((detour) => {
          const game = position({
            tops: [42 - detour, 40, 95, 5],
            hand: [43, 94],
            marks: [['up-2', strength]],
          });
          return detour > 2 && !onSecondPile(turnOf(game));
        });
    const [light, firm, strong] = [1, 2, 3].map(longestDetour);
    expect(light).toBeGreaterThanOrEqual(3);
    expect(firm).toBeGreaterThan(light);
    expect(strong).toBeGreaterThan(firm);
  });

  test('is heeded when it comes in the middle of the turn', () => {
    const game = position({ tops, hand: [21, 42, 65] });
    const meanwhile = (now) => gameAfter(now, 1, { type: 'mark', pile: 'up-2', strength: 3 });
    expect(onSecondPile(turnOf(game))).toBe(true);
    expect(onSecondPile(turnOf(game, { meanwhile }))).toBe(false);
  });

  test('gives way when nothing else can be played, and then no longer holds the bot back', () => {
    const game = position({ tops: [99, 40, 2, 3], hand: [41, 42, 43, 44], marks: [['up-2', 3]] });
    expect(turnOf(game)).toEqual(['up-2 41', 'up-2 42', 'up-2 43', 'up-2 44']);
  });
});

test('a bot marks its backwards card 3, the next card to come 2, and the one after 1', () => {
  const game = position({ tops: [20, 40, 95, 70], hand: [10, 43, 93, 67], gone: [41, 42] });
  expect(markChanges(newPlayer('steady'), viewOf(game))).toEqual([
    { type: 'mark', pile: 'up-1', strength: 3 },
    { type: 'mark', pile: 'up-2', strength: 2 },
    { type: 'mark', pile: 'down-1', strength: 1 },
  ]);
});

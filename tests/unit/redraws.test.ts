import { expect, test } from 'vitest';
import { playing } from './table';

const HANDS = [
  [5, 90],
  [10, 80],
  [12, 70],
];

test('each screen is drawn once for a card, and not again for the view that confirms it', () => {
  const room = playing(HANDS).play(5);
  const drawn = room.players.map(() => []);
  for (const [seat, player] of room.players.entries())
    player.onShown = ({ snapshot }) => drawn[seat].push(snapshot.table.game.moves.at(-1).card);
  room.play(10, 12);
  expect(drawn).toEqual(Array(3).fill([10, 12]));
});

test('a view that finds a close call is drawn', () => {
  const room = playing(HANDS).play(5).press(12).pass(30).press(10).settle();
  for (const { panel } of room.players)
    expect(panel.snapshot.table.game.moves.at(-1)).toMatchObject({ card: 12, closeMs: 30 });
});

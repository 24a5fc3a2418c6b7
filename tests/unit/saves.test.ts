import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { saveSchema } from '../../engine/client/saves/save';
import { Computer } from '../simulation/world/computer';
import { World } from '../simulation/world/world';
import guestSave from './saves/guest-v1.json';
import hostSave from './saves/host-v1.json';
import trackerSave from './saves/tracker-v1.json';
import { playing } from './table';

function reopen(save) {
  const computer = new Computer(new World(1), 'Ann');
  computer.dispatch({ type: 'restore', save: v.parse(saveSchema, save) });
  computer.world.pass(1000);
  return computer;
}

// Players have these on disk. Never regenerate them: a new format needs a migration.
describe('a version 1 save', () => {
  test('of a host opens with every hand, under its code', () => {
    const { snapshot, host } = reopen(hostSave);
    expect(snapshot).toMatchObject({
      code: hostSave.code,
      hand: [47],
      table: { phase: 'waiting', game: { level: 2, lives: 2, stars: 1 } },
    });
    expect(host.state.phase.game.hands.map(({ cards }) => cards)).toEqual([[47], [80], [91]]);
  });

  test('of a guest opens waiting for its host, whose place it can take', () => {
    const guest = reopen(guestSave);
    expect(guest.snapshot).toMatchObject({ me: 1, hand: [], table: { phase: 'waiting' } });
    guest.world.pass(15_000);
    guest.send({ type: 'takeOver' });
    expect(guest.snapshot.table).toMatchObject({ hostSeat: 1, game: { level: 2, lives: 2 } });
  });

  test('of a tracker opens with its score, its pile and its Undo', () => {
    const ann = reopen(trackerSave);
    const tracker = () => ann.snapshot.table.tracker;
    expect(tracker()).toMatchObject({
      score: { level: 3, lives: 2, stars: 2 },
      notes: { piles: { up: [42] } },
    });
    ann.send({ type: 'track', seen: tracker().revision, action: { type: 'undo' } });
    expect(tracker().notes.piles.up).toEqual([]);
  });
});

test.each([
  ['a later version', (save) => Object.assign(save, { version: 3 })],
  ['a doubled card', ({ table }) => table.game.hands[0].cards.push(80)],
  ['a card that is not in the deck', ({ table }) => table.game.hands[0].cards.unshift(-3)],
  ['a deck too large to build', ({ table }) => Object.assign(table.game.rules, { deckSize: 1e13 })],
  ['a hand out of order', ({ table }) => table.game.hands[0].cards.push(1)],
  ['a player with no hand', ({ table }) => table.game.hands.pop()],
  ['no lives and no defeat', ({ table }) => Object.assign(table.game, { lives: 0 })],
  ['a host with no seat', ({ table }) => Object.assign(table, { hostSeat: 7 })],
])('a save with %s is refused', (_, damage) => {
  const save = structuredClone(hostSave);
  damage(save);
  expect(v.is(saveSchema, save)).toBe(false);
});

describe('a host killed in mid-run', () => {
  function crash(table) {
    table.players[0].kill(false);
    table.pass(3000).players[0].start();
    return table.pass(5000);
  }

  test('keeps the cards that were judged, and charges nothing for one that was not', () => {
    const table = crash(
      playing([
        [10, 40],
        [20, 50],
      ])
        .play(10)
        .press(40),
    );
    expect(table.viewOf(1)).toMatchObject({ phase: 'focus', game: { lives: 2 } });
    expect(table.hands).toEqual([[40], [20, 50]]);
  });

  test('keeps a face-down mistake hidden until the reveal, and then charges it', () => {
    const table = crash(playing([[10], [20]], { mode: 'blind' }).play(20));
    expect(table.moves).toEqual(['played null']);
    expect(table.go().play(10).game).toMatchObject({ level: 2, lives: 1 });
  });
});

import { expect, test } from 'vitest';
import { addSample, isSynced, newClock, sampleOf } from '../../engine/room/clock';
import { dealt, playing } from './table';

/** A ping to a seat whose clock is `offset` ahead. */
const ping = (offset, outMs, backMs, heldMs = 0) =>
  sampleOf(1000, 1000 + outMs + offset, heldMs, 1000 + outMs + heldMs + backMs);

function clockOf(...samples) {
  const clock = newClock();
  for (const sample of samples) addSample(clock, sample);
  return clock;
}

test('an even path gives the exact offset, however long the reply was held', () => {
  expect(ping(-7000, 40, 40, 300)).toEqual({ offset: -7000, roundTripMs: 80 });
});

test('a lopsided path is out by half of the difference', () => {
  expect(ping(500, 100, 20).offset).toBe(540);
});

test('the sample with the least round trip is believed', () => {
  expect(clockOf(ping(500, 90, 10), ping(500, 10, 10), ping(500, 10, 300)).best.offset).toBe(500);
});

test('an old sample gives way to recent ones, so that drift is followed', () => {
  const clock = clockOf(ping(500, 10, 10), ...Array(64).fill(ping(505, 20, 20)));
  expect(clock.best.offset).toBe(505);
});

test('a clock is trusted after three samples, and a jump starts the count again', () => {
  const steady = ping(500, 10, 10);
  expect(isSynced(clockOf(steady, steady))).toBe(false);
  expect(isSynced(clockOf(steady, steady, steady))).toBe(true);
  const jumped = clockOf(steady, steady, steady, ping(-4500, 50, 50));
  expect([isSynced(jumped), jumped.best.offset]).toEqual([false, -4500]);
});

test('a run keeps the offsets that it started with', () => {
  const line = { upMs: 60, downMs: 20 };
  const table = playing([[10], [20]], { lines: [line] });
  const { startAt } = table.viewOf(1);
  line.upMs = 20;
  expect(table.settle().play(10).viewOf(1)).toMatchObject({ phase: 'playing', startAt });
});

test('an offset measured on a jammed line is corrected in the countdown', () => {
  const line = { upMs: 380, downMs: 180 };
  const table = dealt([[10], [20, 90]], { lines: [line] });
  table.send(1, { type: 'ready', ready: true }).settle().send(0, { type: 'ready', ready: true });
  line.upMs = 180;
  table.pass(2500).press(10).pass(1).press(20).settle();
  expect(table.moves).toEqual(['played 10', 'played 20']);
  expect(table.game.moves[1].atMs).toBeCloseTo(501, -1);
});

test('the host pings four times a second in calm play, and ten while a reply is overdue', () => {
  const table = playing([[10], [20]]);
  const sent = [];
  table.world.observers.push((computer, _, effects) => {
    if (computer === table.players[0])
      sent.push(...effects.filter(({ message }) => message?.type === 'ping'));
  });
  table.pass(5000);
  expect(sent.splice(0)).toHaveLength(20);
  table.players[1].disconnect();
  table.pass(700);
  sent.length = 0;
  table.pass(500);
  expect(sent).toHaveLength(5);
});

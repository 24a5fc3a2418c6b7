import { describe, expect, test } from 'vitest';
import {
  addSample,
  doubtOf,
  isSynced,
  newClock,
  offsetOf,
  sampleOf,
} from '../../engine/room/clock';
import { dealt, playing } from './table';

const MINUTE_MS = 60_000;

/** A ping to a seat whose clock is `offset` ahead, and whose system clock is `systemMs` ahead. */
function ping(offset, outMs, backMs, { heldMs = 0, at = 1000, systemMs = 0 } = {}) {
  const now = at + outMs + heldMs + backMs;
  const reply = {
    echo: at,
    heardAt: at + outMs + offset,
    heldMs,
    systemAheadMs: systemMs - offset,
  };
  return sampleOf(reply, now, now);
}

function clockOf(...samples) {
  const clock = newClock();
  for (const sample of samples) addSample(clock, sample);
  return clock;
}

const offsetAfter = (...samples) => Math.round(offsetOf(clockOf(...samples).known));

function doubtAfter(...samples) {
  const clock = clockOf(...samples);
  return Math.round(doubtOf(clock, offsetOf(clock.known)));
}

describe('the offset', () => {
  test('is exact on an even path, however long the reply was held', () => {
    expect(offsetAfter(ping(-7000, 40, 40, { heldMs: 300 }))).toBe(-7000);
  });

  test('is out by half of the difference on a lopsided path', () => {
    expect(offsetAfter(ping(500, 100, 20))).toBe(540);
  });

  test('takes the best of each direction, though no one round trip was quick', () => {
    const samples = [ping(500, 300, 10), ping(500, 10, 300)];
    expect([offsetAfter(...samples), doubtAfter(...samples)]).toEqual([500, 11]);
  });

  test('keeps a quiet moment through a later queue, and trusts it less with age', () => {
    const after = (minutes) => [
      ping(500, 20, 20, { systemMs: MINUTE_MS }),
      ping(500, 20, 620, { at: minutes * MINUTE_MS, systemMs: MINUTE_MS }),
    ];
    expect([1, 10, 100].map((minutes) => doubtAfter(...after(minutes)))).toEqual([27, 81, 321]);
    expect(offsetAfter(...after(1))).toBe(494);
  });

  test('follows drift', () => {
    expect(offsetAfter(ping(500, 10, 10), ping(505, 20, 20, { at: 2 * MINUTE_MS }))).toBe(505);
  });

  test('is trusted after three samples, and a jump starts the count again', () => {
    const steady = ping(500, 10, 10);
    expect(isSynced(clockOf(steady, steady))).toBe(false);
    expect(isSynced(clockOf(steady, steady, steady))).toBe(true);
    const jumped = clockOf(steady, steady, steady, ping(-4500, 50, 50));
    expect([isSynced(jumped), offsetOf(jumped.known)]).toEqual([false, -4500]);
  });

  test('starts afresh after a sleep that is shorter than the queue', () => {
    const clock = clockOf(ping(500, 20, 20));
    expect(addSample(clock, ping(200, 620, 20))).toBe(true);
    expect(clock.known.least).toBe(180);
  });
});

describe('the system clocks', () => {
  test('confirm a long, even path when they are right, and not when they are out', () => {
    expect(doubtAfter(ping(500, 200, 200))).toBe(20);
    expect(doubtAfter(ping(500, 200, 200, { systemMs: 3 * MINUTE_MS }))).toBe(201);
  });

  test('never replace the measurement', () => {
    const queued = ping(500, 20, 370);
    expect([offsetAfter(queued), doubtAfter(queued)]).toEqual([325, 196]);
  });

  test('confirm no round trip over 460 ms, however well they agree', () => {
    expect(doubtAfter(ping(500, 20, 620, { systemMs: 300 }))).toBe(321);
  });

  test('confirm nothing by being stepped to agree, while what they said before may be true', () => {
    const stepped = ping(500, 20, 370, { systemMs: 175 });
    expect(doubtAfter(ping(500, 20, 370), stepped, stepped)).toBe(196);
  });

  test('confirm once they are stepped from minutes out to right, which is no jump', () => {
    const clock = clockOf(ping(500, 200, 200, { systemMs: 3 * MINUTE_MS }));
    expect(addSample(clock, ping(500, 200, 200))).toBe(false);
    expect(doubtOf(clock, 500)).toBe(20);
  });

  test('that hide a shorter queue from the first sample look exactly like an even path', () => {
    expect(ping(500, 20, 370, { systemMs: 175 })).toEqual(ping(325, 195, 195));
  });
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

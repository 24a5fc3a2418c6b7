import { expect, test } from 'vitest';
import { FAULTS } from './faults';
import { simulate } from './game';
import { Tally } from './tally';
import { BROKER_KINDS } from './world/broker';

const GAMES = 500;

test(`${GAMES} games keep every promise, in every mode, size and fault`, () => {
  const tally = new Tally();
  for (let seed = 1; seed <= GAMES; seed++)
    expect(() => simulate(seed, tally), `npm run simulate -- --seed ${seed}`).not.toThrow();

  const wanted = [
    ...['classic', 'blind', 'extreme'].map((mode) => `games of ${mode}`),
    ...[2, 3, 4, 5, 6, 7, 8].map((seats) => `games of ${seats} seats`),
    ...Object.keys(FAULTS).flatMap((name) => [`fault: ${name} (host)`, `fault: ${name} (guest)`]),
    ...['takeover', 'stale takeover', 'two claims at once', 'return after a takeover'].map(
      (it) => `fault: ${it}`,
    ),
    ...['leaving', 'removal', 'goOnWithout', 'handToWatcher'].map((it) => `fault: ${it}`),
    ...BROKER_KINDS.map((kind) => `games on a ${kind} broker`),
    ...['slow', 'full', 'rate-limited'].map((mode) => `fault: ${mode} broker`),
    ...['server', 'player'].map((route) => `routes through the ${route}`),
    ...['latecomers: admitted', 'mistakes', 'close calls', 'stars', 'lives forgiven'],
    ...['games won', 'games lost', 'blind sequels', 'pauses checked', 'frozen panels', 'dropouts'],
  ];
  expect(wanted.filter((what) => !tally.counts.has(what))).toEqual([]);
}, 600_000);

test('a seed replays its game', () => {
  const replay = () => {
    const steps = [];
    simulate(3, new Tally(), ({ world }) =>
      world.observers.push(({ name }, { type }) => steps.push(`${world.now} ${name} ${type}`)),
    );
    return steps;
  };
  expect(replay()).toEqual(replay());
});

import { CROWD_EPISODES } from './crowd';
import { EPISODES, passingFaults } from './episodes';
import { startHiccups } from './hiccups';
import { stepSystemClocks } from './lines';
import { Night } from './night';
import { insist } from './oracle/rulebook';
import type { Tally } from './tally';

/** Bots take their time, and a table that has stalled takes for ever. */
const LONGEST_GAME_MS = 600_000;

export function finishGame(night: Night) {
  const { world, habits } = night;
  const table = () => night.host.snapshot.table;
  const isOver = () => Boolean(table()?.game?.outcome);
  do {
    insist(world.until(isOver, LONGEST_GAME_MS), 'The table stalled:', table());
    // Time enough to forgive the last life.
    if (table()?.game?.canForgive && habits.forgives) world.pass(2000);
  } while (!isOver());
}

/** Plays a seed's game to its end, and throws if a promise is broken on the way. */
export function simulate(
  seed: number,
  tally: Tally,
  watch?: (night: Night) => void,
  isAboutPaths = false,
  isCrowd = false,
) {
  const night = new Night(seed, tally, isAboutPaths, isCrowd);
  const { world } = night;
  watch?.(night);
  const episodes = isAboutPaths ? 0 : world.pick([0, 0, 1, 1, 1, 2]);
  night.savesAreKept = episodes > 0 && world.chance(0.4);
  night.begin();
  if (isAboutPaths || world.chance(0.6)) startHiccups(night);
  if (night.systemClocks === 'stepped in mid-game') stepSystemClocks(night);
  const game = () => night.host.snapshot.table?.game;

  for (let episode = 0; episode < episodes; episode++) {
    if (game()?.outcome && world.chance(0.8)) night.goOn('playAgain');
    if (world.chance(0.7)) world.until(() => night.host.snapshot.table?.phase === 'playing', 5000);
    world.pass(world.between(0, 1500));
    world.until(() => world.now > night.calmAt, Infinity);
    (night.isCongested ? passingFaults : world.pick(isCrowd ? CROWD_EPISODES : EPISODES))(night);
  }
  finishGame(night);
  const mayPlayOn = !isAboutPaths && game()?.outcome === 'won' && game()?.rules.mode === 'classic';
  if (mayPlayOn && world.chance(0.2)) {
    night.goOn('playOnBlind');
    tally.count('blind sequels');
    finishGame(night);
  }
  tally.count(`games ${game()?.outcome}`);
  tally.count('seconds simulated', Math.round(world.now / 1000));
}

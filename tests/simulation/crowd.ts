import { awaitResume, EPISODES, guestsOf, seatOf } from './episodes';
import { inflict } from './faults';
import type { Night } from './night';
import { insist } from './oracle/rulebook';
import type { Computer } from './world/computer';

// What happens to a crowd, besides all that happens to any table.

/** The run in play, and then half a minute each for a star, its discard and Ready. */
const SLOW_READY_MS = 110_000;

function askToPlay(night: Night, computer: Computer) {
  computer.send({ type: 'watch', watching: false });
  const isHeard = () => !seatOf(computer)?.onlyWatches;
  insist(night.world.until(isHeard, 5000), 'A watcher could not ask to play');
}

/** Someone, perhaps the host, stops pressing Ready. The oracle sees to it that it costs no life. */
function slowReady(night: Night) {
  const { world, tally } = night;
  const slow = world.pick(night.players.filter(({ computer }) => night.expected.has(computer)));
  const game = () => night.host.snapshot.table?.game;
  slow.isDistracted = true;
  const isPassed = () => Boolean(seatOf(slow.computer)?.watching || game()?.outcome);
  insist(world.until(isPassed, night.allowMs(SLOW_READY_MS)), 'One player held the crowd');
  slow.isDistracted = false;
  if (!seatOf(slow.computer)?.onlyWatches) return;
  tally.count('slow players passed over');
  askToPlay(night, slow.computer);
}

/** Someone, perhaps the host, chooses to watch, and may ask to play again. */
function choosingToWatch(night: Night) {
  const { world, tally, host } = night;
  const watcher = world.chance(0.4) ? host : (world.pick(guestsOf(night)) ?? host);
  const strike = () => {
    watcher.send({ type: 'watch', watching: true });
    return () => {};
  };
  const end = inflict(night, watcher, { strike, silences: false });
  insist(
    world.until(() => !!seatOf(watcher)?.watching, 5000),
    'A player could not watch',
  );
  end();
  insist(watcher.snapshot.hand.length === 0, 'A watcher holds cards');
  tally.count(`choices to watch (${watcher === host ? 'host' : 'guest'})`);
  awaitResume(night, 'a choice to watch');
  if (world.chance(0.5)) askToPlay(night, watcher);
}

export const CROWD_EPISODES = [
  ...EPISODES,
  ...Array.from({ length: 6 }, () => [slowReady, slowReady, choosingToWatch]).flat(),
];

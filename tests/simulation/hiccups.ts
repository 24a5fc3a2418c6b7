import { isInPlay } from './faults';
import type { Night } from './night';
import type { Hiccup } from './oracle/pauses';
import type { Player } from './player';

// Hiccups pause a table only if somebody misses a card through one.

interface Kind {
  kind: Hiccup['kind'];
  lastsMs: [number, number];
  /** Returns what ends it. */
  strike(player: Player, ms: number): (() => void) | undefined;
}

const dropOut: Kind['strike'] = ({ computer }) => computer.disconnect();

export const HICCUPS: Record<string, Kind> = {
  dropouts: { kind: 'dropout', lastsMs: [50, 600], strike: dropOut },
  'dropouts of 2 s': { kind: 'dropout', lastsMs: [2000, 2000], strike: dropOut },
  'frozen panels': {
    kind: 'freeze',
    lastsMs: [50, 300],
    strike: ({ computer }, ms) => void computer.panel?.freeze(ms),
  },
  'call tabs stalled for 2 s': {
    kind: 'stall',
    lastsMs: [2000, 2000],
    strike: (player, ms) => void player.callTab.freeze(ms),
  },
  'hands hidden for under a second': {
    kind: 'hiding',
    lastsMs: [200, 900],
    strike: ({ computer }) => computer.panel?.hide(),
  },
};

export function startHiccups(night: Night) {
  const { world, oracle, tally } = night;
  world.after(Math.max(0, night.calmAt - world.now) + world.between(1500, 3000), () => {
    const player = world.pick(night.players);
    const { computer, usesOverlay } = player;
    const [name, { kind, lastsMs, strike }] = world.pick(Object.entries(HICCUPS));
    const isTroubled = oracle.troubles.some(({ to }) => to > world.now - 1000);
    // Someone who presses on the overlay by what the panel shows needs both to keep up.
    if (!isTroubled && isInPlay(computer) && !(usesOverlay && kind === 'freeze')) {
      const ms = world.between(...lastsMs);
      const hiccup = { kind, computer, from: world.now, to: world.now + ms };
      oracle.hiccups.push(hiccup);
      if (kind === 'hiding') oracle.absences.push({ ...hiccup, seat: computer.seat });
      night.calmAt = hiccup.to + 100;
      const end = strike(player, ms);
      if (end) world.after(ms, end);
      // These players are so brisk that a long hiccup would otherwise never pass without a card.
      if (world.chance(0.5)) for (const other of night.players) other.hesitate(ms);
      tally.count(name);
    }
    startHiccups(night);
  });
}

import type { Night } from './night';
import { insist } from './oracle/rulebook';
import type { Computer } from './world/computer';
import { Panel } from './world/panel';

/** Strikes a computer for a while. Returns what ends the fault. */
type Strike = (computer: Computer, night: Night) => () => void;

export interface Fault {
  strike: Strike;
  lastsMs: readonly number[];
  /** The computer's player can't play meanwhile, or can't be heard. */
  silences: boolean;
  /** It does nothing to a table that is all on one computer. */
  needsCompany?: true;
}

function closePanels(computer: Computer) {
  for (const panel of computer.panels.values()) panel.close();
  return () => void new Panel(computer, 'own');
}

function kill(computer: Computer, { world }: Night) {
  computer.kill(world.chance(0.5));
  return () => computer.start();
}

function changeNetwork(computer: Computer) {
  computer.changeNetwork();
  return computer.disconnect();
}

function hang(computer: Computer) {
  computer.panel?.freeze(3000);
  return () => {};
}

/** The player moves to a panel in another window, and then closes one of the two. */
function openSecondPanel(computer: Computer, { world }: Night) {
  const panels = [computer.panel, new Panel(computer, 'own')];
  return () => world.pick(panels)?.close();
}

function stopBroker(_: Computer, { world }: Night) {
  world.broker.stop();
  return () => {
    world.broker.isUp = true;
  };
}

const JUNK = ['', 'null', '{"type":"report"}', '{"type":"view","seq":1e9}', '['.repeat(5000)];

/** Sends junk on each of its links, and replays whatever it really sends. */
function misbehave(computer: Computer, { world }: Night) {
  const observer: (typeof world.observers)[number] = (sender, _, effects) => {
    for (const effect of sender === computer ? effects : []) {
      const link = effect.type === 'send' && computer.channelOf(effect.link);
      if (!link || effect.message.type === 'hello') continue;
      const data = world.chance(0.3) ? world.pick(JUNK) : JSON.stringify(effect.message);
      world.after(world.between(500, 2500), () => link.transmit(data));
    }
  };
  world.observers.push(observer);
  return () => void world.observers.splice(world.observers.indexOf(observer), 1);
}

const OUTAGES_MS = [5000, 5000, 5000, 5000, 5000, 25_000, 25_000, 25_000, 120_000];

/** The faults that pass by themselves, and leave nothing to click. */
export const FAULTS: Record<string, Fault> = {
  'closed panel': { strike: closePanels, lastsMs: [2500, 5000], silences: true },
  reload: { strike: closePanels, lastsMs: [150, 400], silences: true },
  'hung panel': { strike: hang, lastsMs: [3000], silences: false },
  'two panels': { strike: openSecondPanel, lastsMs: [500, 3000], silences: false },
  'sleep, clock running': {
    strike: (it) => it.sleep(false),
    lastsMs: [2500, 5000, 20_000],
    silences: true,
  },
  'sleep, clock stopped': {
    strike: (it) => it.sleep(true),
    needsCompany: true,
    lastsMs: [2500, 5000, 20_000],
    silences: true,
  },
  'network change': { strike: changeNetwork, needsCompany: true, lastsMs: [2500], silences: true },
  offline: {
    strike: (it) => it.disconnect(),
    needsCompany: true,
    lastsMs: OUTAGES_MS,
    silences: true,
  },
  'killed browser': { strike: kill, lastsMs: [1000, 3000, 10_000], silences: true },
  'dead broker': { strike: stopBroker, lastsMs: [1000, 6000], silences: false },
  'misbehaving peer': { strike: misbehave, lastsMs: [3000], silences: false },
};

const PAUSE_MS = 2000;
const isInPlay = ({ snapshot }: Computer) =>
  snapshot.table?.phase === 'playing' || snapshot.table?.phase === 'countdown';

/** Tells the oracle of a fault, and checks that a silence pauses everyone. Returns what ends it. */
export function inflict(
  night: Night,
  computer: Computer,
  { strike, silences }: Omit<Fault, 'lastsMs'>,
) {
  const { world, oracle } = night;
  const { table, me } = computer.snapshot;
  const isPlayer = table?.seats.some(({ id, watching }) => id === me && !watching);
  const trouble = { from: world.now, to: Infinity, absent: silences ? me : null };
  oracle.troubles.push(trouble);
  const end = strike(computer, night);

  // Every copy of the news can be lost too, and then comes a retransmission or two later.
  world.after(PAUSE_MS + (world.weather.loss > 0 ? 900 : 0), () => {
    if (!silences || !isPlayer || trouble.to < Infinity) return;
    // A second fault can strike the bearer of the news, and the wait then starts again.
    if (
      oracle.troubles.some(
        (other) => other.absent !== null && other.absent !== me && other.to > trouble.from,
      )
    )
      return;
    const unaware = world.computers.find((other) => other.isReachable && isInPlay(other));
    insist(!unaware, `${unaware?.name} is still playing 2 s after ${computer.name} went`);
    night.tally.count('pauses checked');
  });
  return () => {
    end();
    trouble.to = world.now;
  };
}

/** Dropouts and frozen panels, which are too short to pause a table and must change no verdict. */
export function startHiccups(night: Night) {
  const { world, oracle, tally } = night;
  world.after(world.between(1500, 3000), () => {
    startHiccups(night);
    const { computer, usesOverlay } = world.pick(night.players);
    if (oracle.troubles.some(({ to }) => to > world.now - 1000) || !isInPlay(computer)) return;
    if (usesOverlay || world.chance(0.5)) {
      night.calmAt = world.now + 700;
      world.after(world.between(50, 600), computer.disconnect());
      oracle.droppedOutAt = world.now;
      tally.count('dropouts');
    } else {
      night.calmAt = world.now + 300;
      computer.panel?.freeze(world.between(50, 300));
      tally.count('frozen panels');
    }
  });
}

import type { Night } from './night';
import { pathOf } from './oracle/paths';
import { insist } from './oracle/rulebook';
import type { Trouble } from './oracle/witness';
import type { Computer } from './world/computer';
import { Panel } from './world/panel';

type HasWorld = Pick<Night, 'world'>;

/** Strikes a computer for a while. Returns what ends the fault. */
type Strike = (computer: Computer, night: HasWorld) => () => void;

export interface Fault {
  strike: Strike;
  lastsMs: readonly number[];
  /** The computer's player can't play meanwhile, or can't be heard. */
  silences: boolean;
  /** Its player still has the hand, and can press. */
  onlyCutsOff?: true;
  /** It does nothing to a table that is all on one computer. */
  needsCompany?: true;
}

function closePanels(computer: Computer) {
  for (const panel of computer.panels.values()) panel.close();
  return () => void new Panel(computer, 'own');
}

function kill(computer: Computer, { world }: HasWorld) {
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
function openSecondPanel(computer: Computer, { world }: HasWorld) {
  const panels = [computer.panel, new Panel(computer, 'own')];
  return () => world.pick(panels)?.close();
}

function stopBroker(_: Computer, { world }: HasWorld) {
  world.broker.stop();
  return () => {
    world.broker.isUp = true;
  };
}

const JUNK = ['', 'null', '{"type":"report"}', '{"type":"view","seq":1e9}', '['.repeat(5000)];

/** Sends junk on each of its links, and replays whatever it really sends. */
function misbehave(computer: Computer, { world }: HasWorld) {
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
  'network change': {
    strike: changeNetwork,
    onlyCutsOff: true,
    needsCompany: true,
    lastsMs: [2500],
    silences: true,
  },
  offline: {
    strike: (it) => it.disconnect(),
    onlyCutsOff: true,
    needsCompany: true,
    lastsMs: OUTAGES_MS,
    silences: true,
  },
  'killed browser': { strike: kill, lastsMs: [1000, 3000, 10_000], silences: true },
  'dead broker': { strike: stopBroker, lastsMs: [1000, 6000], silences: false },
  'misbehaving peer': { strike: misbehave, lastsMs: [3000], silences: false },
};

/** How soon a table pauses for a player who holds cards, though none is played. */
const PAUSE_MS = { handOffScreen: 1500, silence: 5100 };

export const isInPlay = ({ snapshot }: Computer) =>
  snapshot.table?.phase === 'playing' || snapshot.table?.phase === 'countdown';

function checkPaused(night: Night, computer: Computer, host: Computer) {
  const { world, tally } = night;
  const seat = host.snapshot.table?.seats.find(({ id }) => id === computer.seat);
  if (!seat?.cards) return;
  const unaware = world.computers.find((other) => other.isReachable && isInPlay(other));
  insist(!unaware, `${unaware?.name} is still playing, long after ${computer.name} went`);
  tally.count('pauses checked');
}

/** Tells the oracle of a fault, and checks that a long one pauses everyone. Returns what ends it. */
export function inflict(night: Night, computer: Computer, fault: Omit<Fault, 'lastsMs'>) {
  const { world, oracle, host } = night;
  const { strike, silences, onlyCutsOff } = fault;
  const { me } = computer.snapshot;
  const trouble = { from: world.now, to: Infinity, absent: silences ? me : null, seat: me };
  oracle.troubles.push(trouble);
  if (silences && !onlyCutsOff) oracle.absences.push(trouble);
  const end = strike(computer, night);

  const noticeMs = computer.isReachable ? PAUSE_MS.handOffScreen : PAUSE_MS.silence;
  const lagMs = Math.max(...world.computers.map((guest) => pathOf(host, guest).roundTripMs));
  world.after(noticeMs + 2 * lagMs, () => {
    if (!silences || trouble.to < Infinity) return;
    // A second fault can strike the bearer of the news, and the wait then starts again.
    const isSecond = ({ absent, to }: Trouble) =>
      absent !== null && absent !== me && to > trouble.from;
    if (!oracle.troubles.some(isSecond)) checkPaused(night, computer, host);
  });
  return () => {
    end();
    trouble.to = world.now;
  };
}

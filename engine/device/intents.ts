import { displayed } from '../room/guest/display';
import { submit } from '../room/guest/guest';
import { nextCard } from '../rules/cards';
import { newTracker } from '../tracker/tracker';
import { succeedHost } from './door';
import type { Trust } from './events';
import { hintFellows } from './fellows';
import { hostTable, joinTable, leave, restore } from './session';
import type { Intent } from './snapshot';
import { standBy } from './standby';
import type { Session, Turn } from './state';

/** All that a call page's screen may ask. `play` isn't here: naming cards would probe the hand. */
const CALL_INTENTS: readonly Intent['type'][] = [
  'ready',
  'playNext',
  'stop',
  'star',
  'discard',
  'forgive',
  'playAgain',
  'playOnBlind',
  'track',
  'share',
  'takeOver',
];

function atHome(intent: Intent, turn: Turn): void {
  const { device } = turn;
  if (intent.type === 'host') hostTable(intent.name, null, turn);
  if (intent.type === 'openTracker') hostTable(intent.name, newTracker(), turn);
  if (intent.type === 'expectJoin') standBy(turn);
  if (intent.type === 'join') joinTable(intent, turn);
  if (intent.type === 'resume' && device.offer) restore(device.offer.save, turn);
  if (intent.type === 'resume' || intent.type === 'forgetOffer') {
    device.offer = null;
    device.changed = true;
    turn.effects.push({ type: 'dropOffer' });
  }
}

function atTable(session: Session, intent: Intent, at: number, turn: Turn): void {
  const { guest, hosting } = session;
  switch (intent.type) {
    case 'leave':
      leave(session, turn);
      return;
    case 'takeOver':
      succeedHost(session, turn);
      return;
    case 'share':
      session.shared = true;
      if (hosting) hosting.host.changed = true;
      return;
    case 'playNext': {
      const seen = displayed(guest, turn.now);
      // After a verdict, the next card may no longer be the one that its player meant.
      const card = seen?.table.run === intent.run ? nextCard(seen.hand, intent.pile) : undefined;
      if (card !== undefined) atTable(session, { type: 'play', run: intent.run, card }, at, turn);
      return;
    }
    case 'host':
    case 'expectJoin':
    case 'join':
    case 'openTracker':
    case 'resume':
    case 'forgetOffer':
    case 'dismissProblem':
      return;
    default:
      if (submit(guest, intent, at, turn.asSeat) && intent.type === 'play')
        hintFellows(session, intent, turn);
  }
}

/** `at` is the input event's time, on the device's clock. */
export function hearIntent(intent: Intent, at: number, trust: Trust, turn: Turn): void {
  const { device } = turn;
  const { session } = device;
  if (trust === 'call' && !CALL_INTENTS.includes(intent.type)) return;
  if (intent.type === 'dismissProblem') {
    device.problem = null;
    device.changed = true;
    if (session) session.brokerWarningDismissed = true;
  } else if (session) {
    atTable(session, intent, at, turn);
  } else {
    atHome(intent, turn);
  }
}

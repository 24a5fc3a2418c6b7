import { nextCard } from '../games/mind/rules/cards';
import { newTracker } from '../games/tracker/tracker';
import { displayed } from '../room/guest/display';
import { submit } from '../room/guest/guest';
import { signInEarly } from './early-sign-in';
import type { Trust } from './events';
import { succeedHost } from './host-id';
import { hintMesh } from './mesh';
import { hostTable, joinTable, leave, restore } from './session';
import type { Intent } from './snapshot';
import type { Context, Session } from './state';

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

function atHome(intent: Intent, context: Context): void {
  const { client } = context;
  if (intent.type === 'host') hostTable(intent.name, null, context);
  if (intent.type === 'openTracker') hostTable(intent.name, newTracker(), context);
  if (intent.type === 'expectJoin') signInEarly(context);
  if (intent.type === 'join') joinTable(intent, context);
  if (intent.type === 'resume' && client.offer) restore(client.offer.save, context);
  if (intent.type === 'resume' || intent.type === 'discardUnfinished') {
    client.offer = null;
    client.changed = true;
    context.effects.push({ type: 'dropUnfinished' });
  }
}

function atTable(session: Session, intent: Intent, at: number, context: Context): void {
  const { guest, hosting } = session;
  switch (intent.type) {
    case 'leave':
      leave(session, context);
      return;
    case 'takeOver':
      succeedHost(session, context);
      return;
    case 'share':
      session.shared = true;
      if (hosting) hosting.host.changed = true;
      return;
    case 'playNext': {
      const seen = displayed(guest, context.now);
      // After a verdict, the next card may no longer be the one that its player meant.
      const card = seen?.table.run === intent.run ? nextCard(seen.hand, intent.pile) : undefined;
      if (card !== undefined)
        atTable(session, { type: 'play', run: intent.run, card }, at, context);
      return;
    }
    case 'host':
    case 'expectJoin':
    case 'join':
    case 'openTracker':
    case 'resume':
    case 'discardUnfinished':
    case 'dismissProblem':
      return;
    default:
      if (submit(guest, intent, at, context.asSeat) && intent.type === 'play')
        hintMesh(session, intent, context);
  }
}

/** `at` is the input event's time, on the client's clock. */
export function hearIntent(intent: Intent, at: number, trust: Trust, context: Context): void {
  const { client } = context;
  const { session } = client;
  if (trust === 'call' && !CALL_INTENTS.includes(intent.type)) return;
  if (intent.type === 'dismissProblem') {
    client.problem = null;
    client.changed = true;
    if (session) session.brokerWarningDismissed = true;
  } else if (session) {
    atTable(session, intent, at, context);
  } else {
    atHome(intent, context);
  }
}

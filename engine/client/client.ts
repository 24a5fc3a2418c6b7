import type { Random } from '../random';
import { noticeSilence } from '../room/host/host';
import { advanceReplica, answer, replicaWakeAt, reportMissed } from '../room/replica';
import { type Context, newContext } from './context';
import { advanceEarlySignIn } from './early-sign-in';
import type { ClientEvent, Effect } from './events';
import { advanceHostLink, dialHost } from './host-link';
import { hearIntent } from './intents';
import { closeUngreeted, hearNetwork } from './links';
import { advanceLocalSeats, noticeBotTime } from './local-seats';
import { linkMesh } from './mesh';
import { publish } from './publish';
import {
  answerable,
  forgetShown,
  giveUpOnStuck,
  hearScreen,
  holdsHand,
  newScreens,
  openScreen,
  screensWakeAt,
} from './screens';
import { closeIfIdle, putAside, reopen, restore } from './session';
import { HOME } from './snapshot';
import type { Client, Session } from './state';

export interface Outcome {
  effects: Effect[];
  /** When to send a `wake`, unless another event comes first. */
  wakeAt: number | null;
}

/** `secret` is the profile's own, and makes its seat at every table. */
export function newClient(secret: string): Client {
  return {
    secret,
    screens: newScreens(),
    session: null,
    earlySignIn: null,
    problem: null,
    unfinished: [],
    wish: null,
    snapshot: HOME,
  };
}

/** The whole game's one entry: the browser and the simulator both drive this. Changes `client`. */
export function stepClient(
  client: Client,
  event: ClientEvent,
  now: number,
  random: Random,
): Outcome {
  const context = newContext(client, now, random);
  try {
    if (client.session) noticeTime(client.session, context);
    handle(event, context);
    return finish(context);
  } catch (error) {
    return recover(error, context);
  }
}

function finish(context: Context): Outcome {
  const { client, now, effects } = context;
  const wakeAt = client.session
    ? advance(client.session, context)
    : advanceEarlySignIn(client, now);
  publish(context);
  return { effects, wakeAt: wakeAt === Infinity ? null : wakeAt };
}

/** Drops all that a failed step had to say of the table. What it opened or closed stays so. */
function unsay({ client, effects, local }: Context, error: unknown): void {
  const kept = effects.filter(({ type }) => type !== 'send' && type !== 'tell' && type !== 'save');
  effects.splice(0, Infinity, ...kept, { type: 'error', error });
  local.length = 0;
  forgetShown(client.screens);
}

/** A step that throws may have changed half of the table, so it is met as a crash would be. */
function recover(error: unknown, context: Context): Outcome {
  const { session } = context.client;
  unsay(context, error);
  try {
    if (session) reopen(session, context);
    return finish(context);
  } catch (again) {
    unsay(context, again);
    if (session) putAside(session, 'crashed', context);
    return finish(context);
  }
}

function noticeTime({ replica, hosting }: Session, context: Context): void {
  advanceReplica(replica, context.asSeat);
  if (giveUpOnStuck(context.client.screens, context.now)) reportMissed(replica, context.asSeat);
  if (!hosting) return;
  noticeSilence(hosting.host, context.asHost);
  noticeBotTime(hosting, context);
}

function handle(event: ClientEvent, context: Context): void {
  const { client } = context;
  switch (event.type) {
    case 'wake':
      return;
    case 'screenOpened':
      openScreen(client.screens, event.screen, event.trust);
      return;
    case 'screenClosed':
      client.screens.open.delete(event.screen);
      return;
    case 'screen': {
      const { message } = event;
      const wasAway = !holdsHand(client.screens);
      const screen = hearScreen(client.screens, event.screen, message, context.now);
      // A reload can fit between two pings, and the one reply that told of it can be lost.
      if (wasAway && holdsHand(client.screens) && client.session)
        reportMissed(client.session.replica, context.asSeat);
      if (screen && message.type === 'intent')
        hearIntent(message.intent, message.at + screen.offset, screen.trust, context);
      return;
    }
    case 'restore':
      restore(event.save, context);
      return;
    case 'unfinished':
      client.unfinished = event.saves;
      return;
    case 'storageFault':
      client.problem = event.problem;
      return;
    default:
      if (client.session) hearNetwork(client.session, event, context);
      else if (client.earlySignIn && event.type === 'broker')
        client.earlySignIn.brokerIsReachable = event.reachable;
  }
}

function advance(session: Session, context: Context): number {
  const { screens } = context.client;
  const { replica, hosting } = session;
  let wakeAt = Infinity;
  do {
    if (hosting) wakeAt = advanceLocalSeats(session, hosting, context);
    const question = answerable(screens);
    if (question) answer(replica, question, holdsHand(screens), context.asSeat);
  } while (hosting && context.local.length > 0);

  if (!hosting) {
    linkMesh(session, context);
    wakeAt = advanceHostLink(session, context);
  } else if (hosting.hostId === 'taken') {
    wakeAt = Math.min(wakeAt, dialHost(session, context.now, context));
  }
  if (!context.client.session) return Infinity;
  return Math.min(
    wakeAt,
    replicaWakeAt(replica, context.now),
    screensWakeAt(screens),
    closeUngreeted(session, context),
    closeIfIdle(session, context),
  );
}

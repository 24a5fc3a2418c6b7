import type { Random } from '../random';
import { advanceGuest, answer, guestWakeAt, reportMissed } from '../room/guest/guest';
import { noticeSilence } from '../room/host/host';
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
  giveUpOnStuck,
  hearScreen,
  holdsHand,
  newScreens,
  openScreen,
  screensWakeAt,
} from './screens';
import { closeIfIdle, restore } from './session';
import { HOME } from './snapshot';
import { type Client, type Context, newContext, type Session } from './state';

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
    offer: null,
    wish: null,
    snapshot: HOME,
    changed: false,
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
  if (client.session) noticeTime(client.session, context);
  handle(event, context);
  const wakeAt = client.session
    ? advance(client.session, context)
    : advanceEarlySignIn(client, now);
  publish(context);
  return { effects: context.effects, wakeAt: wakeAt === Infinity ? null : wakeAt };
}

function noticeTime({ guest, hosting }: Session, context: Context): void {
  advanceGuest(guest, context.asSeat);
  if (giveUpOnStuck(context.client.screens, context.now)) reportMissed(guest, context.asSeat);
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
        reportMissed(client.session.guest, context.asSeat);
      if (screen && message.type === 'intent')
        hearIntent(message.intent, message.at + screen.offset, screen.trust, context);
      return;
    }
    case 'restore':
      restore(event.save, context);
      return;
    case 'offer':
      client.offer = event;
      client.changed = true;
      return;
    case 'storageFault':
      client.problem = event.problem;
      client.changed = true;
      return;
    default:
      if (client.session) hearNetwork(client.session, event, context);
      else if (client.earlySignIn && event.type === 'broker')
        client.earlySignIn.brokerIsReachable = event.reachable;
  }
}

function advance(session: Session, context: Context): number {
  const { screens } = context.client;
  const { guest, hosting } = session;
  let wakeAt = Infinity;
  do {
    if (hosting) wakeAt = advanceLocalSeats(session, hosting, context);
    const question = answerable(screens);
    if (question) answer(guest, question, holdsHand(screens), context.asSeat);
  } while (hosting && context.local.length > 0);

  if (!hosting) {
    linkMesh(session, context);
    wakeAt = advanceHostLink(session, context);
  } else if (hosting.door === 'taken') {
    wakeAt = Math.min(wakeAt, dialHost(session, context.now, context));
  }
  if (!context.client.session) return Infinity;
  return Math.min(
    wakeAt,
    guestWakeAt(guest),
    screensWakeAt(screens),
    closeUngreeted(session, context),
    closeIfIdle(session, context),
  );
}

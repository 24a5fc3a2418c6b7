import type { Random } from '../random';
import { advanceGuest, answer, guestWakeAt, reportLapse } from '../room/guest/guest';
import { noticeSilence } from '../room/host/host';
import type { DeviceEvent, Effect } from './events';
import { linkFellows } from './fellows';
import { hearIntent } from './intents';
import { closeUngreeted, hearNetwork } from './links';
import { advanceLocalSeats, noticeBotTime } from './local-seats';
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
import { advanceStandby } from './standby';
import { type Device, newTurn, type Session, type Turn } from './state';
import { advanceUplink, dialDoor } from './uplink';

export interface Outcome {
  effects: Effect[];
  /** When to send a `wake`, unless another event comes first. */
  wakeAt: number | null;
}

/** `secret` is the profile's own, and makes its seat at every table. */
export function newDevice(secret: string): Device {
  return {
    secret,
    screens: newScreens(),
    session: null,
    standby: null,
    problem: null,
    offer: null,
    wish: null,
    snapshot: HOME,
    changed: false,
  };
}

/** The whole game's one entry: the browser and the simulator both drive this. Changes `device`. */
export function stepDevice(
  device: Device,
  event: DeviceEvent,
  now: number,
  random: Random,
): Outcome {
  const turn = newTurn(device, now, random);
  if (device.session) noticeTime(device.session, turn);
  handle(event, turn);
  const wakeAt = device.session ? advance(device.session, turn) : advanceStandby(device, now);
  publish(turn);
  return { effects: turn.effects, wakeAt: wakeAt === Infinity ? null : wakeAt };
}

function noticeTime({ guest, hosting }: Session, turn: Turn): void {
  advanceGuest(guest, turn.asSeat);
  if (giveUpOnStuck(turn.device.screens, turn.now)) reportLapse(guest, turn.asSeat);
  if (!hosting) return;
  noticeSilence(hosting.host, turn.asHost);
  noticeBotTime(hosting, turn);
}

function handle(event: DeviceEvent, turn: Turn): void {
  const { device } = turn;
  switch (event.type) {
    case 'wake':
      return;
    case 'screenOpened':
      openScreen(device.screens, event.screen, event.trust);
      return;
    case 'screenClosed':
      device.screens.open.delete(event.screen);
      return;
    case 'screen': {
      const { message } = event;
      const wasAway = !holdsHand(device.screens);
      const screen = hearScreen(device.screens, event.screen, message, turn.now);
      // A reload can fit between two pings, and the one reply that told of it can be lost.
      if (wasAway && holdsHand(device.screens) && device.session)
        reportLapse(device.session.guest, turn.asSeat);
      if (screen && message.type === 'intent')
        hearIntent(message.intent, message.at + screen.offset, screen.trust, turn);
      return;
    }
    case 'restore':
      restore(event.save, turn);
      return;
    case 'offer':
      device.offer = event;
      device.changed = true;
      return;
    case 'storageFault':
      device.problem = event.problem;
      device.changed = true;
      return;
    default:
      if (device.session) hearNetwork(device.session, event, turn);
      else if (device.standby && event.type === 'broker')
        device.standby.brokerIsReachable = event.reachable;
  }
}

function advance(session: Session, turn: Turn): number {
  const { screens } = turn.device;
  const { guest, hosting } = session;
  let wakeAt = Infinity;
  do {
    if (hosting) wakeAt = advanceLocalSeats(session, hosting, turn);
    const question = answerable(screens);
    if (question) answer(guest, question, holdsHand(screens), turn.asSeat);
  } while (hosting && turn.local.length > 0);

  if (!hosting) {
    linkFellows(session, turn);
    wakeAt = advanceUplink(session, turn);
  } else if (hosting.door === 'taken') {
    wakeAt = Math.min(wakeAt, dialDoor(session, turn.now, turn));
  }
  if (!turn.device.session) return Infinity;
  return Math.min(
    wakeAt,
    guestWakeAt(guest),
    screensWakeAt(screens),
    closeUngreeted(session, turn),
    closeIfIdle(session, turn),
  );
}

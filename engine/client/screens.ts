import { SILENCE_MS } from '../room/limits';
import type { Question } from '../room/replica';
import type { Effect, FromScreen, ScreenId, Trust } from './events';
import { forCallPage, type Snapshot } from './snapshot';

interface Screen {
  trust: Trust;
  holdsHand: boolean;
  /** A hidden call tab can't be pressed, so nothing waits for it. */
  takesInput: boolean;
  /** It has left a probe unanswered for too long, and counts as closed until it speaks. */
  stuck: boolean;
  /** The client's clock minus the screen's: the least gap seen, as messages only ever lag. */
  offset: number;
  /** The shared start as first converted, so that it doesn't move as the offset improves. */
  start: { client: number; screen: number } | null;
  caughtUp: number;
  shown: Snapshot | null;
}

/**
 * A client's open screens. A ping is answered only once each has replied to a probe sent after it,
 * since a busy screen may still hold an earlier press.
 */
export interface Screens {
  open: Map<ScreenId, Screen>;
  probes: number;
  questions: (Question & { probe: number })[];
}

export const newScreens = (): Screens => ({ open: new Map(), probes: 0, questions: [] });

export function openScreen(screens: Screens, id: ScreenId, trust: Trust): void {
  screens.open.set(id, {
    trust,
    holdsHand: false,
    takesInput: false,
    stuck: false,
    offset: Infinity,
    start: null,
    caughtUp: screens.probes,
    shown: null,
  });
}

const isAwaited = (screen: Screen): boolean => screen.takesInput && !screen.stuck;

export function hearScreen(
  screens: Screens,
  id: ScreenId,
  message: FromScreen,
  now: number,
): Screen | undefined {
  const screen = screens.open.get(id);
  if (!screen) return;
  screen.offset = Math.min(screen.offset, now - message.now);
  if (!isAwaited(screen)) screen.caughtUp = screens.probes;
  screen.stuck = false;
  if (message.type === 'caughtUp') screen.caughtUp = Math.max(screen.caughtUp, message.probe);
  if (message.type === 'status') {
    screen.holdsHand = message.holdsHand && screen.trust === 'own';
    screen.takesInput = message.takesInput;
  }
  return screen;
}

export function holdsHand(screens: Screens): boolean {
  for (const screen of screens.open.values()) if (screen.holdsHand && !screen.stuck) return true;
  return false;
}

export function ask(screens: Screens, question: Question, effects: Effect[]): void {
  const probe = ++screens.probes;
  screens.questions.push({ ...question, probe });
  for (const [id, screen] of screens.open) {
    if (isAwaited(screen))
      effects.push({ type: 'tell', screen: id, message: { type: 'probe', probe } });
  }
}

export const screensWakeAt = ({ questions }: Screens): number =>
  (questions[0]?.heardAt ?? Infinity) + SILENCE_MS;

/** Stops waiting for screens that have hung. Returns whether there were any. */
export function giveUpOnStuck(screens: Screens, now: number): boolean {
  const oldest = screens.questions[0];
  if (!oldest || now < screensWakeAt(screens)) return false;
  const stuck = [...screens.open.values()].filter(
    (screen) => isAwaited(screen) && screen.caughtUp < oldest.probe,
  );
  for (const screen of stuck) screen.stuck = true;
  return stuck.length > 0;
}

/** Takes the newest question that every screen has caught up with. */
export function answerable(screens: Screens): Question | undefined {
  let caughtUp = screens.probes;
  for (const screen of screens.open.values()) {
    if (isAwaited(screen)) caughtUp = Math.min(caughtUp, screen.caughtUp);
  }
  const count = screens.questions.findLastIndex(({ probe }) => probe <= caughtUp) + 1;
  return screens.questions.splice(0, count).at(-1);
}

function snapshotFor(screen: Screen, snapshot: Snapshot): Snapshot {
  let { table } = snapshot;
  if (table && table.startAt !== null) {
    if (screen.start?.client !== table.startAt) {
      screen.start = { client: table.startAt, screen: table.startAt - screen.offset };
    }
    table = { ...table, startAt: screen.start.screen };
  }
  return { ...(screen.trust === 'own' ? snapshot : forCallPage(snapshot)), table };
}

export function show(screens: Screens, snapshot: Snapshot, effects: Effect[]): void {
  for (const [id, screen] of screens.open) {
    if (screen.shown === snapshot || screen.stuck || screen.offset === Infinity) continue;
    screen.shown = snapshot;
    const message = { type: 'snapshot' as const, snapshot: snapshotFor(screen, snapshot) };
    effects.push({ type: 'tell', screen: id, message });
  }
}

/** For when what was sent to the screens never left. */
export function forgetShown(screens: Screens): void {
  for (const screen of screens.open.values()) screen.shown = null;
}

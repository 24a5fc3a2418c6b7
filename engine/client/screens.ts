import { dequal } from 'dequal/lite';
import { gameAt } from '../games';
import type { Span } from '../room/game-type';
import { QUIET_MS, SILENCE_MS } from '../room/limits';
import type { Answer, Question } from '../room/replica';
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
 * A client's open screens. A busy one may still hold an earlier press, so a promise is made only
 * once each has replied to a probe sent after the ping.
 */
export interface Screens {
  open: Map<ScreenId, Screen>;
  probes: number;
  /** Those that some screen has yet to catch up with. */
  questions: (Question & { probe: number })[];
  /** The probe of the newest question that has been answered. */
  answered: number;
  promisedAt: number;
  /** Since when no screen has held the hand. */
  awaySince: number | null;
}

/** After this long a ping is answered with no new promise, so that a stall isn't taken for silence. */
const STALL_MS = 400;
/** A hand that is off screen for less only holds back the promise. */
const AWAY_MS = 1000;

export const newScreens = (): Screens => ({
  open: new Map(),
  probes: 0,
  questions: [],
  answered: 0,
  promisedAt: 0,
  awaySince: 0,
});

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

/** Call after each event. Returns the time for which the hand was off screen, as it comes back. */
export function watchHand(screens: Screens, now: number): Span | null {
  const from = screens.awaySince;
  screens.awaySince = holdsHand(screens) ? null : (from ?? now);
  return from !== null && screens.awaySince === null ? { from, to: now } : null;
}

export function ask(screens: Screens, question: Question, effects: Effect[]): void {
  const probe = ++screens.probes;
  screens.questions.push({ ...question, probe });
  for (const [id, screen] of screens.open) {
    if (isAwaited(screen))
      effects.push({ type: 'tell', screen: id, message: { type: 'probe', probe } });
  }
}

/** A stalled call tab keeps nothing from its player, and its presses keep their stamps. */
function stuckAt({ questions }: Screens, screen: Screen): number {
  const oldest = isAwaited(screen) && questions.find(({ probe }) => probe > screen.caughtUp);
  return oldest ? oldest.heardAt + (screen.holdsHand ? QUIET_MS : SILENCE_MS) : Infinity;
}

export function screensWakeAt(screens: Screens): number {
  const unanswered = screens.questions.find(({ probe }) => probe > screens.answered);
  let wakeAt = (unanswered?.heardAt ?? Infinity) + STALL_MS;
  for (const screen of screens.open.values()) wakeAt = Math.min(wakeAt, stuckAt(screens, screen));
  return wakeAt;
}

/** Stops waiting for screens that have hung. Returns whether there were any. */
export function giveUpOnStuck(screens: Screens, now: number): boolean {
  if (screens.questions.length === 0) return false;
  const stuck = [...screens.open.values()].filter((screen) => now >= stuckAt(screens, screen));
  for (const screen of stuck) screen.stuck = true;
  if (stuck.length > 0 && !holdsHand(screens)) screens.awaySince ??= now - QUIET_MS;
  return stuck.length > 0;
}

/** Answers the newest question that every screen has caught up with, or that can't wait longer. */
export function nextAnswer(screens: Screens, now: number): Answer | null {
  const { questions, awaySince } = screens;
  let caughtUp = screens.probes;
  for (const screen of screens.open.values()) {
    if (isAwaited(screen)) caughtUp = Math.min(caughtUp, screen.caughtUp);
  }
  const due = questions.findLast((it) => it.probe <= caughtUp || now >= it.heardAt + STALL_MS);
  if (!due) return null;
  const count = questions.findLastIndex(({ probe }) => probe <= caughtUp) + 1;
  const settled = questions.splice(0, count).at(-1);
  const present = now < (awaySince ?? now) + AWAY_MS;
  // The host must hear of an absence before any promise that reaches past its start.
  if (settled && (awaySince === null || !present)) screens.promisedAt = settled.heardAt;
  if (due.probe <= screens.answered) return null;
  screens.answered = due.probe;
  return { echo: due.echo, heardAt: due.heardAt, promisedAt: screens.promisedAt, present };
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

function looksTheSame({ table: before, ...was }: Snapshot, { table, ...rest }: Snapshot): boolean {
  if (!table || before?.kind !== table.kind) return false;
  return dequal(was, rest) && !!gameAt(table).looksTheSame?.(before, table);
}

export function show(screens: Screens, snapshot: Snapshot, effects: Effect[]): void {
  for (const [id, screen] of screens.open) {
    if (screen.shown === snapshot || screen.stuck || screen.offset === Infinity) continue;
    const isNews = !screen.shown || !looksTheSame(screen.shown, snapshot);
    screen.shown = snapshot;
    if (!isNews) continue;
    const message = { type: 'snapshot' as const, snapshot: snapshotFor(screen, snapshot) };
    effects.push({ type: 'tell', screen: id, message });
  }
}

/** For when what was sent to the screens never left. */
export function forgetShown(screens: Screens): void {
  for (const screen of screens.open.values()) screen.shown = null;
}

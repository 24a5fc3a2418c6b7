import type { KnownMove } from '../../../engine/games/mind/rules/game';
import type { Deal } from './deal';
import {
  comesBefore,
  GRACE_MS,
  insist,
  type JudgedPress,
  playOut,
  type TruePress,
  type TrueRun,
} from './rulebook';

export interface RunLog extends TrueRun {
  id: number;
  trueStartAt: number;
  isOpen: boolean;
  wasCutShort?: boolean;
}

/** What the oracle knows of the world around a run. */
export interface Witness {
  /** When the first fault began that could be felt in a run starting at `at`. */
  troubleSince(at: number): number;
  /** When one of these seats first couldn't play, in that run. */
  absenceSince(at: number, seats: number[]): number;
  /** How far this seat's clock may be misjudged, so long after the start. */
  allowedErrorMs(seat: number, sinceStartMs: number): number;
  /** What, short of a fault, may have paused a run that was to start at `at`. */
  excuse(at: number): string | null;
  count(what: string, howMany?: number): void;
  measure(what: string, ms: number): void;
}

const FAULTS = ['silence', 'resync', 'left'];
/** A press this long before a fault has been judged by then, however bad the line. */
const SETTLED_MS = 3000;
const SURE_MISTAKE_MS = 130;

function checkStamp(press: TruePress, log: RunLog, witness: Witness) {
  const errorMs = Math.abs(log.trueStartAt + press.ms - press.trueAt);
  const allowedMs = witness.allowedErrorMs(press.seat, press.ms);
  insist(
    errorMs <= allowedMs,
    'A clock was further out than its path explains:',
    errorMs,
    allowedMs,
  );
  witness.measure('clock error', errorMs);
}

/** What players are promised, in true time, whatever any clock said. */
function checkPromises(press: JudgedPress, witness: Witness) {
  const { isMistake, trulyEarlyMs } = press;
  insist(!isMistake || trulyEarlyMs > 0, 'Lag cost a life, in true time:', press);
  insist(isMistake || trulyEarlyMs < SURE_MISTAKE_MS, 'A mistake by 130 ms went free:', press);
  witness.count('presses judged');
}

/**
 * Checks the cards that went as a run closed against what the players really did. A fault may cut
 * the run short at any press; with none, only one verdict is right.
 */
export function checkRun(
  log: RunLog,
  deal: Deal,
  gone: KnownMove[],
  reason: string | undefined,
  witness: Witness,
) {
  const { held, hiddenMistakes } = deal;
  const seats = [...deal.hands.keys()];
  const { counted, end, allRaised } = playOut(log, {
    players: seats.length,
    heldCount: held.length,
    inPlay: held.filter((card) => !hiddenMistakes.some((mistake) => comesBefore(card, mistake))),
    isFaceDown: (card) => deal.isFaceDown(card),
  });
  const moveOf = ({ card }: TruePress) => gone.find((move) => move.card === card);
  log.isOpen = false;
  if (reason === 'dealtIn') reason = end === 'stop' ? 'stop' : 'silence';
  log.wasCutShort = FAULTS.includes(reason ?? '');
  witness.count('runs');

  if (log.wasCutShort) {
    const troubleAt = witness.troubleSince(log.trueStartAt);
    const cause = troubleAt < Infinity ? 'a fault' : witness.excuse(log.trueStartAt);
    insist(cause, 'The table paused for no fault:', reason);
    witness.count(`runs cut short by ${cause}`);
    const cut = counted.findIndex((press) => {
      const move = moveOf(press);
      return !move || (press.isMistake && move.kind !== 'mistake');
    });
    const [first] = cut < 0 ? [] : counted.splice(cut);
    const wasSettled = first && first.trueAt < troubleAt - SETTLED_MS && troubleAt < Infinity;
    insist(!wasSettled, 'A fault undid a press from long before it:', first);
  } else {
    const isPlayedOut = gone.length === held.length && end !== 'mistake' && reason !== 'mistake';
    // Hands that went up just after a stop are still up in the pause.
    const isStarInPause = end === 'stop' && reason === 'star' && allRaised;
    insist(
      reason === end || isPlayedOut || isStarInPause,
      `The run ended by ${reason}, not by ${end}:`,
      log,
      gone,
    );
  }

  let livesLost = 0;
  for (const press of counted) {
    const { card, isMistake, trueAt } = press;
    const move = moveOf(press);
    insist(move, 'A press was lost:', press, gone);
    const wrong = isMistake ? 'A true mistake went free:' : 'Lag cost a life:';
    insist((move.kind === 'mistake') === isMistake, wrong, press, log, gone);
    deal.take(move, !deal.isFaceDown(card));
    if (move.closeMs) witness.count('close calls');
    const absentAt = witness.absenceSince(log.trueStartAt, seats);
    // A clock can stand still in a sleep. After one, a stamp matters only if it costs a life.
    if (isMistake || (!log.wasCutShort && trueAt < absentAt)) {
      checkStamp(press, log, witness);
      checkPromises(press, witness);
    }
    if (!isMistake) continue;
    insist(absentAt > trueAt - GRACE_MS, 'Silence cost a life:', press);
    witness.count('mistakes');
    if (deal.isFaceDown(card)) hiddenMistakes.push(card);
    else livesLost = 1;
  }

  const mistake = livesLost > 0 ? counted.at(-1) : undefined;
  const skipped = deal.held.filter((card) => mistake && comesBefore(card, mistake.card));
  for (const card of skipped) {
    const move = gone.find((move) => move.card === card && move.kind === 'skipped');
    insist(move, 'A skipped card was not set aside:', card);
    deal.take(move, true);
  }
  const stillHeld = deal.held;
  return { livesLost, unexplained: gone.filter(({ card }) => stillHeld.includes(card)) };
}

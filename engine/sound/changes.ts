import { gameCues } from '../games/mind/cues';
import { trackerCues } from '../games/tracker/cues';
import type { Pause, PublicView } from '../room/view';
import type { Cue } from './cue';

/** The pauses that have no sound of their own. */
const INTERRUPTIONS: readonly Pause['reason'][] = ['stop', 'silence', 'resync', 'left'];

const isInterrupted = ({ phase, pause }: PublicView): boolean =>
  phase === 'waiting' ||
  (phase === 'focus' && pause !== null && INTERRUPTIONS.includes(pause.reason));

const isStarAsked = ({ seats }: PublicView): boolean => seats.some(({ star }) => star);

/** What to play when the table changes. Only public views come in, so no sound can leak a card. */
export function cuesBetween(before: PublicView, after: PublicView): Cue[] {
  if (before.tracker && after.tracker) return trackerCues(before.tracker, after.tracker);
  if (!before.game || before.game.id !== after.game?.id) return [];

  const cues = gameCues(before.game, after.game);
  if (isInterrupted(after) && !isInterrupted(before)) cues.push({ name: 'pause', afterMs: 0 });
  if (isStarAsked(after) && !isStarAsked(before)) cues.push({ name: 'starAsked', afterMs: 0 });
  return cues;
}

import { BREATH_MS, type Cue, type CueName, cardCue, inSequence } from '../../sound/cue';
import { type Moment, type MomentName, tightRun } from './moments';
import { revealFlips } from './reveal';
import { isOnPile, type Move } from './rules/moves';
import type { GameView } from './view';

/** Lets the last card ring before the game's end is heard. */
const AFTER_CARD_MS = 300;

/** A mistake and a star are heard as they happen, with the card. */
const MOMENT_CUES: Partial<Record<MomentName, CueName>> = { cleared: 'level', reward: 'reward' };

/** A level's end, from its first moment to the next deal. */
function momentCues(moments: readonly Moment[], startMs: number): Cue[] {
  const cues = moments.flatMap(({ name, fromMs }): Cue[] => {
    const cue = MOMENT_CUES[name];
    return cue ? [{ name: cue, afterMs: startMs + fromMs }] : [];
  });
  return [...cues, { name: 'deal', afterMs: startMs + (moments.at(-1)?.toMs ?? 0) }];
}

export function gameCues(before: GameView, after: GameView, moments: readonly Moment[]): Cue[] {
  const ended = !before.outcome && (after.outcome !== null || after.level !== before.level);
  if (!ended && after.lives > before.lives) return inSequence(['reward'], 0); // forgiven
  if (before.outcome) return [];

  const record = ended ? after.levels.find(({ level }) => level === before.level) : undefined;
  const moves = record?.moves ?? after.moves;
  const isFaceDown = (move: Move): boolean => before.faceDown.includes(move.pile);
  const more = (test: (move: Move) => boolean): boolean =>
    moves.filter(test).length > before.moves.filter(test).length;

  const cues: Cue[] = [];
  if (more((move) => isOnPile(move) && isFaceDown(move)))
    cues.push({ name: 'faceDown', afterMs: 0 });
  // After a reconnect many cards are new at once, and only the last is sounded.
  const landed = moves.findLast(
    (move) =>
      isOnPile(move) && !isFaceDown(move) && !before.moves.some(({ card }) => card === move.card),
  );
  if (landed?.card) cues.push(cardCue(landed.card, before.rules));

  const verdicts: CueName[] = [];
  if (landed && tightRun(moves)?.includes(landed)) verdicts.push('tightRun');
  if (more((move) => move.closeMs !== undefined && !isFaceDown(move))) verdicts.push('closeCall');
  if (more((move) => move.kind === 'mistake' && !isFaceDown(move))) verdicts.push('mistake');
  if (more((move) => move.kind === 'starred')) verdicts.push('star');
  cues.push(...inSequence(verdicts, 0));
  if (!ended) return cues;

  // Each face-down card is heard as it is turned, and the level's end only after the last.
  const { flips = [], verdictAtMs = 0 } = record ? revealFlips(record, after.outcome) : {};
  for (const { move, atMs, exposes } of flips) {
    if (exposes.length > 0) cues.push({ name: 'mistake', afterMs: atMs });
    else if (move.card !== null) cues.push(cardCue(move.card, after.rules, atMs));
  }
  if (!after.outcome) return [...cues, ...momentCues(moments, verdictAtMs)];
  const afterMs = verdictAtMs || Math.max(AFTER_CARD_MS, verdicts.length * BREATH_MS);
  return [...cues, { name: after.outcome, afterMs }];
}

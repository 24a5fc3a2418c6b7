import { type Cue, type CueName, cardCue, endingOf, inSequence } from '../../sound/cue';
import { revealFlips } from './reveal';
import { isOnPile, type LevelRecord, type Move } from './rules/moves';
import type { GameView } from './view';

/** Lets the last card ring before the level's end is heard. */
const AFTER_CARD_MS = 300;

export function gameCues(before: GameView, after: GameView): Cue[] {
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
  if (more((move) => move.closeMs !== undefined && !isFaceDown(move))) verdicts.push('closeCall');
  if (more((move) => move.kind === 'mistake' && !isFaceDown(move))) verdicts.push('mistake');
  if (more((move) => move.kind === 'starred')) verdicts.push('star');
  if (!ended) return [...cues, ...inSequence(verdicts, 0)];

  const ending = endingOf(after, record?.reward ?? null);
  const reveal = record ? revealCues(record, after, ending) : [];
  if (reveal.length > 0) return [...cues, ...inSequence(verdicts, 0), ...reveal];
  return [
    ...cues,
    ...inSequence([...verdicts, ...ending], verdicts.length > 0 ? 0 : AFTER_CARD_MS),
  ];
}

/** Each face-down card is heard as it is turned, and the level's end only after the last. */
function revealCues(
  record: LevelRecord,
  { rules, outcome }: GameView,
  ending: readonly CueName[],
): Cue[] {
  const { flips, verdictAtMs } = revealFlips(record, outcome);
  if (flips.length === 0) return [];
  const cues = flips.flatMap(({ move, atMs, exposes }): Cue[] => {
    if (exposes.length > 0) return inSequence(['mistake'], atMs);
    return move.card === null ? [] : [cardCue(move.card, rules, atMs)];
  });
  return [...cues, ...inSequence(ending, verdictAtMs)];
}

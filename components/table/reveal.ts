import { useEffect, useState } from 'preact/hooks';
import type { GameView } from '../../engine/room/view';
import { precedes } from '../../engine/rules/cards';
import { type LevelRecord, type Move, movesOn } from '../../engine/rules/moves';

const FIRST_CARD_MS = 900;
const STEP_MS = { min: 320, max: 750 };
/** A long pile is turned faster, to take about this long. */
const WHOLE_MS = 8000;
const MISTAKE_MS = 1400;

/** A level's face-down piles, part of the way through being turned over. */
export interface Reveal {
  /** In the order of turning. One not yet turned has no card, and no verdict yet. */
  moves: Move[];
  turned: number;
  /** The card just turned shows an earlier one to have been a mistake. */
  stung: boolean;
  done: boolean;
  /** What to add to the game's own figures to undo what hasn't been shown yet. */
  livesToCome: number;
  starsToCome: number;
  finish(): void;
}

/** A mistake shows only when a card that it passed turns up after it. */
function exposedAt(moves: readonly Move[], index: number): number {
  const card = moves[index]?.card ?? 0;
  const passed = moves.findIndex((move, at) => at > index && precedes(move.card ?? 0, card));
  return Math.max(index, passed);
}

export function revealAt(
  record: LevelRecord,
  oneLifePerLevel: boolean,
  turned: number,
): Omit<Reveal, 'finish'> {
  const all = record.faceDown.flatMap((pile) => movesOn(record.moves, pile));
  const stings = all.flatMap((move, index) =>
    move.kind === 'mistake' ? [exposedAt(all, index)] : [],
  );
  const cost = (mistakes: number): number =>
    Math.min(mistakes, record.livesLost, oneLifePerLevel ? 1 : Infinity);
  const unpaid = cost(stings.length) - cost(stings.filter((index) => index < turned).length);
  // One beat more than there are cards, so that the last is seen before the verdict.
  const done = turned > all.length;
  const reward = done ? null : record.reward;
  return {
    moves: all.map((move, index): Move => {
      const { seat, pile, atMs, card } = move;
      const plain = { seat, pile, atMs, kind: 'played' } as const;
      if (index >= turned) return { ...plain, card: null };
      return move.kind === 'mistake' && exposedAt(all, index) >= turned ? { ...plain, card } : move;
    }),
    turned: Math.min(turned, all.length),
    stung: stings.includes(turned - 1),
    done,
    livesToCome: unpaid - Number(reward === 'life'),
    starsToCome: 0 - Number(reward === 'star'),
  };
}

/** Turns the cards of the level just ended, one at a time. Null if none were face down. */
export function useReveal(game: GameView, record: LevelRecord | undefined): Reveal | null {
  const key = `${game.id} ${record?.level}`;
  const [progress, setProgress] = useState({ key, turned: 0 });
  const turned = progress.key === key ? progress.turned : 0;
  const reveal = record?.faceDown.length
    ? revealAt(record, game.rules.oneLifePerLevel, turned)
    : null;

  const turning = reveal !== null && !reveal.done;
  useEffect(() => {
    if (!turning) return;
    const stepMs = Math.min(STEP_MS.max, Math.max(STEP_MS.min, WHOLE_MS / reveal.moves.length));
    const waitMs = reveal.stung ? MISTAKE_MS : turned === 0 ? FIRST_CARD_MS : stepMs;
    const timer = setTimeout(() => setProgress({ key, turned: turned + 1 }), waitMs);
    return () => clearTimeout(timer);
  }, [turning, key, turned]);

  return reveal && { ...reveal, finish: () => setProgress({ key, turned: Infinity }) };
}

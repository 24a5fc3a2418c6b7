import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Flip, livesLostFaceDown, revealFlips } from '../../engine/games/mind/reveal';
import type { LevelRecord, Move } from '../../engine/games/mind/rules/moves';
import type { Score } from '../../engine/games/mind/rules/score';
import type { GameView, MindTable } from '../../engine/games/mind/view';
import { isRunning } from './table';

/** A level's face-down piles, part of the way through being turned over. */
export interface Reveal {
  /** In the order of turning. One not yet turned has no card, and no verdict yet. */
  moves: Move[];
  turned: number;
  /** The card just turned shows an earlier one to have been a mistake. */
  showsMistake: boolean;
  /** What to add to the game's own figures to undo what hasn't been shown yet. */
  livesToCome: number;
  starsToCome: number;
  finish(): void;
}

/** The level that has just ended, for as long as it is on show. */
export function endedLevel(table: MindTable, game: GameView): LevelRecord | undefined {
  const last = game.levels.at(-1);
  const isStale = isRunning(table) || (game.outcome && last?.level !== game.level);
  return isStale ? undefined : last;
}

/** There is one beat for each card, and one more for the verdict. */
export function revealAt(
  record: LevelRecord,
  flips: readonly Flip[],
  oneLifePerLevel: boolean,
  beat: number,
): Omit<Reveal, 'finish'> {
  const mistakes = flips.flatMap((flip) => flip.exposes);
  const exposed = flips.slice(0, beat).flatMap((flip) => flip.exposes);
  const cost = ({ length }: Move[]): number =>
    Math.min(length, livesLostFaceDown(record), oneLifePerLevel ? 1 : Infinity);
  const reward = beat > flips.length ? null : record.reward;
  return {
    moves: flips.map(({ move }, index): Move => {
      const { seat, pile, atMs, card } = move;
      const innocent = { seat, pile, atMs, kind: 'played' } as const;
      if (index >= beat) return { ...innocent, card: null };
      return move.kind === 'mistake' && !exposed.includes(move) ? { ...innocent, card } : move;
    }),
    turned: Math.min(beat, flips.length),
    showsMistake: Boolean(flips[beat - 1]?.exposes.length),
    livesToCome: cost(mistakes) - cost(exposed) - Number(reward === 'life'),
    starsToCome: reward === 'star' ? -1 : 0,
  };
}

/** During a reveal the figures wait for the cards, so that they give nothing away. */
export function shownScore(game: GameView, reveal: Reveal | null): Score {
  if (!reveal) return game;
  return {
    rules: game.rules,
    level: game.levels.at(-1)?.level ?? game.level,
    lives: game.lives + reveal.livesToCome,
    stars: game.stars + reveal.starsToCome,
    outcome: null,
  };
}

/**
 * Turns the cards of the level just ended, one at a time. Null before and after, and on a screen
 * that didn't see the level end, such as one that was reloaded since.
 */
export function useReveal(game: GameView, record: LevelRecord | undefined): Reveal | null {
  const ended = record && `${game.id} ${record.level}`;
  const lastInPlay = useRef<string | null>(null);
  // Every beat counts from here, so that the screen doesn't drift behind the sound.
  const endedAt = useMemo(() => (ended === lastInPlay.current ? performance.now() : null), [ended]);
  lastInPlay.current = game.outcome ? null : `${game.id} ${game.level}`;

  const [progress, setProgress] = useState({ endedAt, beat: 0 });
  const beat = progress.endedAt === endedAt ? progress.beat : 0;
  const { flips = [], verdictAtMs = 0 } = record ? revealFlips(record, game.outcome) : {};
  const isOn = endedAt !== null && flips.length > 0 && beat <= flips.length;
  const nextAt = isOn ? endedAt + (flips[beat]?.atMs ?? verdictAtMs) : null;
  useEffect(() => {
    if (nextAt === null) return;
    const timer = setTimeout(
      () => setProgress({ endedAt, beat: beat + 1 }),
      nextAt - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [nextAt]);

  if (!record || !isOn) return null;
  return {
    ...revealAt(record, flips, game.rules.oneLifePerLevel, beat),
    finish: () => setProgress({ endedAt, beat: Infinity }),
  };
}

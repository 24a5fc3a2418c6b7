import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Flip, revealFlips } from '../../engine/games/mind/reveal';
import type { LevelRecord, Move } from '../../engine/games/mind/rules/moves';
import type { Score } from '../../engine/games/mind/rules/score';
import type { GameView, MindTable } from '../../engine/games/mind/view';
import { isRunning } from './panel/props';

/** A level's face-down piles, part of the way through being turned over. */
export interface Reveal {
  /** In the order of turning. One not yet turned has no card, and no verdict yet. */
  moves: Move[];
  turned: number;
  /** The card just turned shows an earlier one to have been a mistake. */
  showsMistake: boolean;
  done: boolean;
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
    Math.min(length, record.livesLost, oneLifePerLevel ? 1 : Infinity);
  const done = beat > flips.length;
  const reward = done ? null : record.reward;
  return {
    moves: flips.map(({ move }, index): Move => {
      const { seat, pile, atMs, card } = move;
      const innocent = { seat, pile, atMs, kind: 'played' } as const;
      if (index >= beat) return { ...innocent, card: null };
      return move.kind === 'mistake' && !exposed.includes(move) ? { ...innocent, card } : move;
    }),
    turned: Math.min(beat, flips.length),
    showsMistake: Boolean(flips[beat - 1]?.exposes.length),
    done,
    livesToCome: cost(mistakes) - cost(exposed) - Number(reward === 'life'),
    starsToCome: reward === 'star' ? -1 : 0,
  };
}

/** During a reveal the figures wait for the cards, so that they give nothing away. */
export function shownScore(game: GameView, turning: Reveal | null): Score {
  if (!turning) return game;
  return {
    rules: game.rules,
    level: game.levels.at(-1)?.level ?? game.level,
    lives: game.lives + turning.livesToCome,
    stars: game.stars + turning.starsToCome,
    outcome: null,
  };
}

/** Turns the cards of the level just ended, one at a time. Null if none were face down. */
export function useReveal(game: GameView | null, record: LevelRecord | undefined): Reveal | null {
  const key = `${game?.id} ${record?.level}`;
  const [progress, setProgress] = useState({ key, beat: 0 });
  const beat = progress.key === key ? progress.beat : 0;
  // Every beat counts from here, so that the screen doesn't drift behind the sound.
  const endedAt = useMemo(() => performance.now(), [key]);
  const { flips = [], verdictAtMs = 0 } = record ? revealFlips(record) : {};

  const nextAtMs =
    flips.length > 0 && beat <= flips.length ? (flips[beat]?.atMs ?? verdictAtMs) : null;
  useEffect(() => {
    if (nextAtMs === null) return;
    const timer = setTimeout(
      () => setProgress({ key, beat: beat + 1 }),
      endedAt + nextAtMs - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [key, beat, nextAtMs]);

  if (!game || !record || flips.length === 0) return null;
  return {
    ...revealAt(record, flips, game.rules.oneLifePerLevel, beat),
    finish: () => setProgress({ key, beat: Infinity }),
  };
}

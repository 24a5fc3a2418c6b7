import type { ComponentChildren, JSX } from 'preact';
import type { PublicView } from '../../engine/room/view';
import { MODES } from '../../engine/rules/modes';
import type { Score } from '../../engine/rules/score';
import type { TrackedGame } from '../../engine/tracker/game';
import { faceUpPiles } from '../../engine/tracker/game';
import { Level, NextReward } from '../ui/Level';
import { arrowFor, PileStack } from '../ui/Piles';
import { Lives, Stars } from '../ui/Tokens';
import { MODE_LABELS, type Words } from '../ui/words';

export function TableTitle({ table: { game, tracker } }: { table: PublicView }): JSX.Element {
  const score = game ?? tracker?.score;
  if (!score) return <b class="tally-title">{tracker ? 'Track real cards' : 'Tacit'}</b>;
  const { mode } = score.rules;
  const assisted = (game ?? tracker?.notes)?.assisted;
  const tags = [mode !== 'classic' && MODE_LABELS[mode], assisted && 'Assisted'].filter(Boolean);
  return (
    <div class="tally-title">
      <Level score={score} />
      <span class="tally-tags">{tags.join(' · ')}</span>
    </div>
  );
}

export function TypedPiles({ game, small }: { game: TrackedGame; small?: boolean }): JSX.Element {
  const { score, notes } = game;
  const { mode } = score.rules;
  return (
    <div class="piles">
      {MODES[mode].piles.map((pile) => (
        <PileStack
          key={pile}
          cards={faceUpPiles(score).includes(pile) ? notes.piles[pile] : [null]}
          arrow={arrowFor(mode, pile)}
          small={small ?? false}
        />
      ))}
    </div>
  );
}

interface TallyProps {
  score: Score;
  /** While a reveal has yet to show what became of them. */
  shown?: { lives: number; stars: number } | undefined;
  /** The piles, and whatever lies over them. */
  children: ComponentChildren;
}

/** The piles beside the lives and stars, for real cards and dealt ones alike. */
export function Tally({ score, shown, children }: TallyProps): JSX.Element {
  return (
    <div class="tally" data-mode={score.rules.mode}>
      <div class="tally-piles">{children}</div>
      <div class="tally-tokens">
        <Lives value={score.lives} shown={shown?.lives} />
        <Stars value={score.stars} shown={shown?.stars} />
        <NextReward score={score} />
      </div>
    </div>
  );
}

export function Status({ title, detail, tone }: Words & { tone?: string | null }): JSX.Element {
  return (
    <p class="tally-words" role="status" data-tone={tone}>
      <b>{title}</b> <span class="tally-detail">{detail}</span>
    </p>
  );
}

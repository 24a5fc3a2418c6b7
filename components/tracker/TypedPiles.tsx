import type { JSX } from 'preact';
import { MODES } from '../../engine/games/mind/rules/modes';
import { faceUpPiles } from '../../engine/games/tracker/game';
import type { TrackedGame } from '../../engine/games/tracker/schemas';
import { arrowFor, PileStack } from '../mind/pieces/Piles';

export function TypedPiles({ game }: { game: TrackedGame }): JSX.Element {
  const { score, notes } = game;
  const { mode } = score.rules;
  return (
    <div class="piles">
      {MODES[mode].piles.map((pile) => (
        <PileStack
          key={pile}
          cards={faceUpPiles(score).includes(pile) ? notes.piles[pile] : [null]}
          arrow={arrowFor(mode, pile)}
        />
      ))}
    </div>
  );
}

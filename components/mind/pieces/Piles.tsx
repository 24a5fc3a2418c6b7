import type { JSX } from 'preact';
import { faceOf, type Pile } from '../../../engine/games/mind/rules/cards';
import { MODES, type Mode } from '../../../engine/games/mind/rules/modes';
import { type Move, movesOn } from '../../../engine/games/mind/rules/moves';
import type { GameView } from '../../../engine/games/mind/view';
import { t } from '../../../messages';
import { CardFace } from '../../ui/CardFace';

/** Cards carry an arrow only where there is a second pile to tell them from. */
export const arrowFor = (mode: Mode, pile: Pile): Pile | undefined =>
  MODES[mode].piles.length > 1 ? pile : undefined;

/** How many of a pile's cards show. */
const DRAWN = 3;

interface PileStackProps {
  /** From the bottom up; null is face down. */
  cards: readonly Move['card'][];
  arrow?: Pile | undefined;
  small?: boolean;
  faceDown?: boolean;
  /** The top card in the game, while `cards` still shows the level before. */
  value?: Move['card'] | undefined;
}

function pileWords({ cards, arrow, faceDown }: PileStackProps): string {
  const pile = t.score.pileName({ pile: arrow ?? null });
  const top = cards.at(-1);
  if (top === undefined)
    return (faceDown ? t.score.pileEmptyFaceDown : t.score.pileEmpty)({ pile });
  return top === null
    ? t.score.pileFaceDown({ pile, count: cards.length })
    : t.score.pileTop({ pile, card: faceOf(top) });
}

export function PileStack(props: PileStackProps): JSX.Element {
  const { cards, arrow, small = false, faceDown } = props;
  const top = cards.at(-1);
  const { value = top } = props;
  const bottom = Math.max(0, cards.length - DRAWN);
  return (
    <div
      class="pile"
      role="img"
      aria-label={pileWords(props)}
      data-testid={arrow ? `pile-${arrow}` : 'pile'}
      data-value={faceOf(value ?? 0)}
    >
      {top === undefined && (
        <CardFace card={null} arrow={arrow} small={small} slot={faceDown ? 'faceDown' : true} />
      )}
      {cards.slice(bottom).map((card, index) => (
        // A card keeps its element as the next lands on it, so only the new one is drawn.
        <CardFace
          key={card ?? `back ${bottom + index}`}
          class={bottom + index === cards.length - 1 ? 'pile-top' : 'pile-under'}
          card={card}
          arrow={arrow}
          small={small}
        />
      ))}
    </div>
  );
}

interface PilesProps {
  game: GameView;
  /** The cards to draw, if not the game's own. */
  shown?: readonly Move[];
  small?: boolean;
}

export function Piles({ game, shown = game.moves, small = false }: PilesProps): JSX.Element {
  const { mode } = game.rules;
  return (
    <div class="piles">
      {MODES[mode].piles.map((pile) => (
        <PileStack
          key={pile}
          cards={movesOn(shown, pile).map((move) => move.card)}
          value={movesOn(game.moves, pile).at(-1)?.card ?? null}
          arrow={arrowFor(mode, pile)}
          faceDown={game.faceDown.includes(pile)}
          small={small}
        />
      ))}
    </div>
  );
}

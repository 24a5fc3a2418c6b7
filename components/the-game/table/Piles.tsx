import '../pieces/pieces.css';
import './piles.css';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { topsOf } from '../../../engine/games/the-game/rules/board';
import {
  FIRST_TOPS,
  isBackwards,
  PILES,
  type Pile,
  placementsOf,
} from '../../../engine/games/the-game/rules/piles';
import { t } from '../../../messages';
import { useServices } from '../../services';
import { CardFace } from '../../ui/CardFace';
import { memo } from '../../ui/memo';
import { useHidden } from '../../ui/peek';
import { seatOf } from '../../ui/words';
import { MarkSign } from '../pieces/MarkSign';
import { markWords } from '../words';
import { effectOf } from './effect';
import { MarkButton, PileButton } from './PileButtons';
import type { BoardProps } from './props';
import { farSide } from './seating';

const DrawPile = memo(({ count }: { count: number }): JSX.Element => {
  const words = t.theGame.drawPile({ count });
  return (
    <div class="draw-pile pile" role="img" aria-label={words} title={words}>
      {count > 1 && <CardFace card={null} small class="covered" />}
      <CardFace card={null} small slot={count === 0} />
      <b>×{count}</b>
    </div>
  );
});

/** The four piles, each with what the picked card would do to it, and the draw pile. */
export function Piles(props: BoardProps): JSX.Element {
  const { table, board, me, controls, picker, lesson } = props;
  const { send } = useServices();
  const onMark = useCallback(
    (pile: Pile, strength: number) => send({ type: 'mark', pile, strength }),
    [send],
  );
  // A jump would give away the card that makes it.
  const card = useHidden() ? null : picker.card.value;
  const tops = topsOf(board);
  const effects = PILES.map((pile) => (card === null ? null : effectOf(tops, { card, pile })));
  const [best] = card === null ? [] : placementsOf(tops, [card]);
  const others = farSide(props);

  function place(pile: Pile, index: number): JSX.Element {
    const plays = board.plays.filter((play) => play.pile === pile);
    const last = plays.at(-1);
    const under = last ? (plays.at(-2)?.card ?? FIRST_TOPS[pile]) : null;
    // Since this player's last turn, at most.
    const isNews = last && last.seat !== me && last.turn > board.turn - board.players.length;
    const marks = board.marks.filter((mark) => mark.pile === pile);
    const taught = lesson && 'pile' in lesson && lesson.pile === pile ? lesson.name : null;
    return (
      <div key={pile} class="pile-place" data-pile-place={pile}>
        <PileButton
          pile={pile}
          top={tops[pile]}
          under={under}
          size={plays.length}
          owner={(isNews ? seatOf(table.seats, last.seat)?.colour : null) ?? null}
          from={others.find(({ seat }) => seat.id === last?.seat)?.x ?? null}
          isTrick={!!last && !!under && isBackwards({ ...tops, [pile]: under }, last)}
          jump={effects[index] ?? null}
          isBest={!!best && effects[index] === effectOf(tops, best)}
          isTaught={taught !== null}
          marks={marks.map((mark) => markWords(mark, table.seats)).join(' ')}
          picker={picker}
        />
        <MarkSign marks={marks} seats={table.seats} />
        {controls.isPlayer && board.players.length > 1 && (
          <MarkButton
            pile={pile}
            strength={marks.find(({ seat }) => seat === me)?.strength ?? 0}
            isTaught={taught === 'mark'}
            onMark={onMark}
          />
        )}
      </div>
    );
  }

  return (
    <div class="pile-area">
      <div class="four-piles table-four">
        {PILES.map(place)}
        <DrawPile count={board.drawPile} />
      </div>
    </div>
  );
}

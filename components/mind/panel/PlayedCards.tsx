import { ChevronDown, ChevronUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { faceOf } from '../../../engine/games/mind/rules/cards';
import { isOnPile } from '../../../engine/games/mind/rules/moves';
import { classes } from '../../ui/classes';
import { SeatMark } from '../../ui/SeatMark';
import { SheetButton } from '../../ui/SheetButton';
import { seatOf } from '../../ui/words';
import { arrowFor } from '../pieces/Piles';
import { MoveBadge, MoveCards } from './MoveCards';
import type { BoardProps } from './props';

/** As many as the widest table has room for. */
const SHOWN = 10;
const ARROWS = { up: <ChevronUp size={11} />, down: <ChevronDown size={11} /> };

/** The latest cards to go, newest at the right. It opens the whole level's. */
export function PlayedCards({ table: { seats }, game }: BoardProps): JSX.Element {
  const { moves, rules } = game;
  if (moves.length === 0) return <div class="trail" />;
  const steps = moves.map((move, index) => ({ move, index })).slice(-SHOWN);
  const face = steps.reverse().map(({ move, index }) => {
    const owner = seatOf(seats, move.seat);
    const arrow = arrowFor(rules.mode, move.pile);
    return (
      <span
        key={index}
        aria-hidden="true"
        class={classes('trail-step', !isOnPile(move) && 'aside')}
      >
        {owner && <SeatMark colour={owner.colour} />}
        {move.card === null ? '?' : faceOf(move.card)}
        {arrow && ARROWS[arrow]}
        <MoveBadge move={move} />
      </span>
    );
  });
  return (
    <SheetButton
      class="trail"
      kind="quiet"
      title="Cards so far"
      face={
        <>
          <span class="sr-only">Cards so far</span>
          {face}
        </>
      }
    >
      <MoveCards label="In order of play" moves={moves} seats={seats} mode={rules.mode} />
    </SheetButton>
  );
}

import { Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Mode } from '../../../engine/games/mind/rules/modes';
import type { Move, MoveKind } from '../../../engine/games/mind/rules/moves';
import type { MindSeat } from '../../../engine/games/mind/view';
import { CardFace } from '../../ui/CardFace';
import { classes } from '../../ui/classes';
import { SeatMark } from '../../ui/SeatMark';
import { nameOf, seatOf } from '../../ui/words';
import { arrowFor } from '../pieces/Piles';
import { BrokenLife, Token } from '../pieces/Tokens';
import { cardWords, closeCallWords } from '../words';

const KIND_WORDS: Record<MoveKind, string> = {
  played: '',
  mistake: 'too early',
  late: 'too late',
  skipped: 'skipped',
  starred: 'taken by a star',
  left: 'set aside',
};

export function moveWords(move: Move, seats: readonly MindSeat[], mode: Mode): string {
  const card = move.card === null ? 'face down' : cardWords(move.card, mode);
  const parts = [card, nameOf(seats, move.seat), KIND_WORDS[move.kind], closeCallWords(move)];
  return parts.filter(Boolean).join(', ');
}

export function MoveBadge({ move }: { move: Move }): JSX.Element | null {
  if (move.kind === 'mistake') return <BrokenLife />;
  if (move.kind === 'starred') return <Token kind="star" />;
  return move.closeMs === undefined ? null : <Zap class="move-badge" />;
}

interface MoveCardsProps {
  label: string;
  moves: readonly Move[];
  seats: readonly MindSeat[];
  mode: Mode;
  class?: string;
}

/** Cards that have left a hand, each over its owner's mark. */
export function MoveCards({
  label,
  moves,
  seats,
  mode,
  class: extra,
}: MoveCardsProps): JSX.Element {
  return (
    <ol
      class={classes('move-cards plain-list', extra)}
      aria-label={label}
      style={{ '--count': moves.length }}
    >
      {moves.map((move, index) => {
        const owner = seatOf(seats, move.seat);
        const words = moveWords(move, seats, mode);
        return (
          <li key={index} class={move.kind} title={words} style={{ '--index': index }}>
            <span class="sr-only">{words}</span>
            <CardFace key={move.card} card={move.card} arrow={arrowFor(mode, move.pile)} small />
            <MoveBadge move={move} />
            {owner && <SeatMark colour={owner.colour} />}
          </li>
        );
      })}
    </ol>
  );
}

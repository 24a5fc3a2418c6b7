import './moves.css';
import { Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Mode } from '../../../engine/games/mind/rules/modes';
import type { Move, MoveKind } from '../../../engine/games/mind/rules/moves';
import type { MindTable } from '../../../engine/games/mind/view';
import { t } from '../../../messages';
import { commaList } from '../../../messages/formats';
import { CardFace } from '../../ui/CardFace';
import { Character } from '../../ui/Character';
import { classes } from '../../ui/classes';
import { nameOf, seatOf } from '../../ui/words';
import { arrowFor } from '../pieces/Piles';
import { BrokenLife, Token } from '../pieces/Tokens';
import { isFamily } from '../table';
import { cardWords, closeCallWords } from '../words';

const KIND_WORDS: Record<MoveKind, () => string> = {
  played: () => '',
  mistake: t.panel.noteTooEarly,
  late: t.panel.noteTooLate,
  skipped: t.panel.noteSkipped,
  starred: t.panel.noteStarred,
  left: t.panel.noteSetAside,
};

/** At a family's table nobody is named for a mistake. */
const isAnonymous = ({ kind }: Move, table: MindTable): boolean =>
  isFamily(table) && (kind === 'mistake' || kind === 'late' || kind === 'skipped');

const modeOf = ({ game, options }: MindTable): Mode => game?.rules.mode ?? options.mode;

export function moveWords(move: Move, table: MindTable): string {
  const card = move.card === null ? t.panel.noteFaceDown() : cardWords(move.card, modeOf(table));
  const owner = !isAnonymous(move, table) && nameOf(table.seats, move.seat);
  return commaList([card, owner, KIND_WORDS[move.kind](), closeCallWords(move)]);
}

function MoveBadge({ move }: { move: Move }): JSX.Element | null {
  if (move.kind === 'mistake') return <BrokenLife />;
  if (move.kind === 'starred') return <Token kind="star" />;
  return move.closeMs === undefined ? null : <Zap class="move-badge" />;
}

interface MoveCardsProps {
  label: string;
  moves: readonly Move[];
  table: MindTable;
  class?: string;
}

/** Cards that have left a hand, each over its owner. */
export function MoveCards({ label, moves, table, class: extra }: MoveCardsProps): JSX.Element {
  return (
    <ol
      class={classes('move-cards plain-list', extra)}
      aria-label={label}
      style={{ '--count': moves.length }}
    >
      {moves.map((move, index) => {
        // Or the one card with no owner under it would tell whose it was.
        const owner = !isFamily(table) && seatOf(table.seats, move.seat);
        const words = moveWords(move, table);
        return (
          <li key={index} class={move.kind} title={words} style={{ '--index': index }}>
            <span class="sr-only">{words}</span>
            <CardFace
              key={move.card}
              card={move.card}
              arrow={arrowFor(modeOf(table), move.pile)}
              small
            />
            <MoveBadge move={move} />
            {owner && <Character colour={owner.colour} />}
          </li>
        );
      })}
    </ol>
  );
}

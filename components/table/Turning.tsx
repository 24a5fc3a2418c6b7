import './turning.css';
import { Fragment, type JSX } from 'preact';
import { faceOf } from '../../engine/games/mind/rules/cards';
import type { Move } from '../../engine/games/mind/rules/moves';
import { CardFace } from '../ui/CardFace';
import { classes } from '../ui/classes';
import { arrowFor } from '../ui/Piles';
import { SeatMark } from '../ui/SeatMark';
import { BrokenLife } from '../ui/Tokens';
import { seatOf } from '../ui/words';
import { MoveCards } from './MoveCards';
import type { TableProps } from './props';
import type { Reveal } from './reveal';

/** The mistake that the card just turned gives away. */
function exposed({ moves, turned, stung }: Reveal): Move | undefined {
  const pile = moves[turned - 1]?.pile;
  return moves.findLast((move) => stung && move.kind === 'mistake' && move.pile === pile);
}

const isFlawless = ({ moves, turned }: Reveal): boolean =>
  turned === moves.length && moves.every(({ kind }) => kind === 'played');

export function turningWords(reveal: Reveal): string {
  const early = exposed(reveal)?.card;
  if (early) return `${faceOf(early)} came too early`;
  return isFlawless(reveal) ? 'All in order!' : 'Turning the cards over';
}

/** Each card rises from the face-down row and flips onto the pile. */
export function Turning({ table, game, reveal }: TableProps & { reveal: Reveal }): JSX.Element {
  const { moves, turned, stung } = reveal;
  const { mode } = game.rules;
  const [before, latest] = [moves[turned - 2], moves[turned - 1]];
  const arrow = arrowFor(mode, (latest ?? moves[0])?.pile ?? 'up');
  const early = exposed(reveal);
  const owners = [...new Set([early, latest])].flatMap(
    (move) => (move && seatOf(table.seats, move.seat)) ?? [],
  );
  return (
    <div class={classes('turning', stung && 'stung', isFlawless(reveal) && 'flawless')}>
      <h2 class="turning-title">{turningWords(reveal)}</h2>
      <div class="pool">
        {latest ? (
          <div key={turned} class="pile ripples">
            <div class="turning-ring" />
            {early && early !== latest && (
              <CardFace class="turning-early" card={early.card} arrow={arrow} />
            )}
            {!stung && before?.pile === latest.pile && (
              <CardFace class="pile-under" card={before.card} arrow={arrow} />
            )}
            <div class="turning-card">
              <CardFace card={latest.card} arrow={arrow} />
              <CardFace card={null} arrow={arrow} />
            </div>
            {stung && <BrokenLife />}
          </div>
        ) : (
          <div class="pile ripples turning-stack">
            <CardFace class="pile-under" card={null} arrow={arrow} />
            <CardFace class="pile-under" card={null} arrow={arrow} />
            <CardFace class="pile-top" card={null} arrow={arrow} />
          </div>
        )}
      </div>
      <p class="turning-owner">
        {owners.map(({ id, colour, name }) => (
          <Fragment key={id}>
            <SeatMark colour={colour} />
            <bdi class="clip">{name}</bdi>
          </Fragment>
        ))}
      </p>
      <MoveCards class="dense" label="The pile" moves={moves} seats={table.seats} mode={mode} />
    </div>
  );
}

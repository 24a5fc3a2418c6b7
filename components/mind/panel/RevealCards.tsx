import './reveal.css';
import { Fragment, type JSX } from 'preact';
import { faceOf } from '../../../engine/games/mind/rules/cards';
import type { Move } from '../../../engine/games/mind/rules/moves';
import { CardFace } from '../../ui/CardFace';
import { classes } from '../../ui/classes';
import { SeatMark } from '../../ui/SeatMark';
import { seatOf } from '../../ui/words';
import { arrowFor } from '../pieces/Piles';
import { BrokenLife } from '../pieces/Tokens';
import type { Reveal } from '../reveal';
import { MoveCards } from './MoveCards';
import type { BoardProps } from './props';

/** The mistake that the card just turned gives away. */
function exposed({ moves, turned, showsMistake }: Reveal): Move | undefined {
  const pile = moves[turned - 1]?.pile;
  return moves.findLast((move) => showsMistake && move.kind === 'mistake' && move.pile === pile);
}

const isFlawless = ({ moves, turned }: Reveal): boolean =>
  turned === moves.length && moves.every(({ kind }) => kind === 'played');

export function revealWords(reveal: Reveal): string {
  const early = exposed(reveal)?.card;
  if (early) return `${faceOf(early)} came too early`;
  return isFlawless(reveal) ? 'All in order!' : 'Turning the cards over';
}

/** Each card rises from the face-down row and flips onto the pile. */
export function RevealCards({ table, game, reveal }: BoardProps & { reveal: Reveal }): JSX.Element {
  const { moves, turned, showsMistake } = reveal;
  const { mode } = game.rules;
  const [before, latest] = [moves[turned - 2], moves[turned - 1]];
  const arrow = arrowFor(mode, (latest ?? moves[0])?.pile ?? 'up');
  const early = exposed(reveal);
  const owners = [...new Set([early, latest])].flatMap(
    (move) => (move && seatOf(table.seats, move.seat)) ?? [],
  );
  return (
    <div
      class={classes('reveal', showsMistake && 'shows-mistake', isFlawless(reveal) && 'flawless')}
    >
      <h2 class="reveal-title">{revealWords(reveal)}</h2>
      <div class="pile-area">
        {latest ? (
          <div key={turned} class="pile ripples">
            <div class="reveal-ring" />
            {early && early !== latest && (
              <CardFace class="reveal-early" card={early.card} arrow={arrow} />
            )}
            {!showsMistake && before?.pile === latest.pile && (
              <CardFace class="pile-under" card={before.card} arrow={arrow} />
            )}
            <div class="reveal-card">
              <CardFace card={latest.card} arrow={arrow} />
              <CardFace card={null} arrow={arrow} />
            </div>
            {showsMistake && <BrokenLife />}
          </div>
        ) : (
          <div class="pile ripples reveal-stack">
            <CardFace class="pile-under" card={null} arrow={arrow} />
            <CardFace class="pile-under" card={null} arrow={arrow} />
            <CardFace class="pile-top" card={null} arrow={arrow} />
          </div>
        )}
      </div>
      <p class="reveal-owner">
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

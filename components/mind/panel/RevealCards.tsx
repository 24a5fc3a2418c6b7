import './reveal.css';
import { Fragment, type JSX } from 'preact';
import { CardFace } from '../../ui/CardFace';
import { classes } from '../../ui/classes';
import { SeatMark } from '../../ui/SeatMark';
import { seatOf } from '../../ui/words';
import { arrowFor } from '../pieces/Piles';
import { BrokenLife } from '../pieces/Tokens';
import type { Reveal } from '../reveal';
import { exposedMistake, revealStatus } from '../status';
import { MoveCards } from './MoveCards';
import type { BoardProps } from './props';

/** Each card rises from the face-down row and flips onto the pile. */
export function RevealCards({ table, game, reveal }: BoardProps & { reveal: Reveal }): JSX.Element {
  const { moves, turned, showsMistake } = reveal;
  const { mode } = game.rules;
  const [before, latest] = [moves[turned - 2], moves[turned - 1]];
  const arrow = arrowFor(mode, (latest ?? moves[0])?.pile ?? 'up');
  const early = exposedMistake(reveal);
  const { title, detail, tone } = revealStatus(reveal);
  const owners = [...new Set([early, latest])].flatMap(
    (move) => (move && seatOf(table.seats, move.seat)) ?? [],
  );
  return (
    <div class={classes('reveal', showsMistake && 'shows-mistake', tone === 'won' && 'flawless')}>
      <h2 class="reveal-title">{early ? detail : title}</h2>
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

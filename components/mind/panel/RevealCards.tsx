import './reveal.css';
import type { JSX } from 'preact';
import { t } from '../../../messages';
import { CardFace } from '../../ui/CardFace';
import { classes } from '../../ui/classes';
import { arrowFor } from '../pieces/Piles';
import { BrokenLife } from '../pieces/Tokens';
import type { Reveal } from '../reveal';
import { exposedMistake, revealStatus } from '../status';
import { MoveCards } from './MoveCards';
import type { BoardProps } from './props';

type RevealProps = BoardProps & { reveal: Reveal };

/** Each card rises from the face-down row and flips onto the pile. */
export function RevealPile({ game, reveal }: RevealProps): JSX.Element {
  const { moves, turned, showsMistake } = reveal;
  const [before, latest] = [moves[turned - 2], moves[turned - 1]];
  const arrow = arrowFor(game.rules.mode, (latest ?? moves[0])?.pile ?? 'up');
  const early = exposedMistake(reveal);
  if (!latest) {
    return (
      <div class="reveal pile reveal-stack">
        <CardFace class="pile-under" card={null} arrow={arrow} />
        <CardFace class="pile-under" card={null} arrow={arrow} />
        <CardFace class="pile-top" card={null} arrow={arrow} />
      </div>
    );
  }
  return (
    <div key={turned} class="reveal pile">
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
  );
}

/** The whole pile in a row, as far as it has been turned. */
export function RevealRow({ table, reveal }: RevealProps): JSX.Element {
  const { title, detail, tone } = revealStatus(reveal);
  return (
    <div class={classes('verdict', tone)}>
      <h2 class="verdict-title">{exposedMistake(reveal) ? detail : title}</h2>
      <MoveCards class="dense" label={t.panel.pile()} moves={reveal.moves} table={table} />
    </div>
  );
}

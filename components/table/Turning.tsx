import './turning.css';
import { FastForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { faceOf } from '../../engine/rules/cards';
import { IconButton } from '../ui/Button';
import { CardFace } from '../ui/CardFace';
import { classes } from '../ui/classes';
import { arrowFor } from '../ui/Piles';
import { SeatMark } from '../ui/SeatMark';
import { BrokenLife } from '../ui/Tokens';
import { seatOf } from '../ui/words';
import { MoveCards } from './MoveCards';
import type { TableProps } from './props';
import type { Reveal } from './reveal';

/** The face-down pile at the left, turned card by card onto the right. */
export function Turning({ table, game, reveal }: TableProps & { reveal: Reveal }): JSX.Element {
  const { moves, turned, stung } = reveal;
  const { mode } = game.rules;
  const [before, latest, next] = [moves[turned - 2], moves[turned - 1], moves[turned]];
  const early = moves.findLast((move) => move.kind === 'mistake' && move.pile === latest?.pile);
  const owner = latest && seatOf(table.seats, latest.seat);
  return (
    <div class={classes('turning', stung && 'stung')}>
      <div class="turning-head">
        <h2 class="turning-title">
          {stung && early?.card ? `${faceOf(early.card)} came too early` : 'Turning the cards over'}
        </h2>
        <IconButton
          size="small"
          label="Turn them all"
          icon={<FastForward />}
          onClick={reveal.finish}
        />
      </div>
      <div class="pool">
        <div class="piles">
          <CardFace card={null} arrow={next && arrowFor(mode, next.pile)} slot={!next} />
          <div class="pile">
            <CardFace
              class={before ? 'pile-under' : ''}
              card={before?.card ?? null}
              arrow={before && arrowFor(mode, before.pile)}
              slot={!before}
            />
            {latest && (
              <div key={turned} class="turning-card">
                <CardFace card={latest.card} arrow={arrowFor(mode, latest.pile)} />
                <CardFace card={null} arrow={arrowFor(mode, latest.pile)} />
              </div>
            )}
            {stung && <BrokenLife key={`sting ${turned}`} />}
          </div>
        </div>
      </div>
      <p class="turning-owner">
        {owner && <SeatMark colour={owner.colour} />}
        <bdi class="clip">{owner?.name}</bdi>
      </p>
      <MoveCards class="dense" label="The pile" moves={moves} seats={table.seats} mode={mode} />
    </div>
  );
}

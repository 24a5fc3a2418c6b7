import type { JSX } from 'preact';
import { Level, NextReward } from '../ui/Level';
import { Lives, Stars } from '../ui/Tokens';
import type { TableProps } from './props';
import type { Reveal } from './reveal';
import { Watchers } from './Seats';

/** During a reveal the pictures wait for the cards, so that they give nothing away. */
export function Standing({
  table,
  game,
  reveal,
}: TableProps & { reveal: Reveal | null }): JSX.Element {
  return (
    <div class="standing">
      <span class="standing-notes">
        <Level score={game} />
        <Watchers table={table} />
      </span>
      <Lives value={game.lives} shown={game.lives + (reveal?.livesToCome ?? 0)} />
      <span class="standing-notes">
        <NextReward score={game} />
        {game.assisted && <span class="tag">Assisted</span>}
      </span>
      <Stars value={game.stars} shown={game.stars + (reveal?.starsToCome ?? 0)} />
    </div>
  );
}

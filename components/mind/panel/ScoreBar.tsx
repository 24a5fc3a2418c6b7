import type { JSX } from 'preact';
import { Level, NextReward } from '../pieces/Level';
import { Lives, Stars } from '../pieces/Tokens';
import { shownScore } from '../reveal';
import type { BoardProps } from './props';
import { Watchers } from './Seats';

export function ScoreBar({ table, game, reveal }: BoardProps): JSX.Element {
  const shown = shownScore(game, reveal);
  return (
    <div class="standing">
      <span class="standing-notes">
        <Level score={game} shown={shown.level} />
        <Watchers table={table} />
      </span>
      <Lives value={game.lives} shown={shown.lives} />
      <span class="standing-notes">
        <NextReward score={shown} />
        {game.assisted && <span class="tag">Assisted</span>}
      </span>
      <Stars value={game.stars} shown={shown.stars} />
    </div>
  );
}

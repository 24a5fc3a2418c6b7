import type { JSX } from 'preact';
import { Level, NextReward } from '../ui/Level';
import { Lives, Stars } from '../ui/Tokens';
import type { TurningProps } from './props';
import { shownScore } from './reveal';
import { Watchers } from './Seats';

export function Standing({ table, game, turning }: TurningProps): JSX.Element {
  const shown = shownScore(game, turning);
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

import type { JSX } from 'preact';
import { Level, NextReward } from '../ui/Level';
import { Lives, Stars } from '../ui/Tokens';
import type { TurningProps } from './props';
import { Watchers } from './Seats';

/** During a reveal the figures wait for the cards, so that they give nothing away. */
export function Standing({ table, game, turning }: TurningProps): JSX.Element {
  const ended = turning && game.levels.at(-1);
  const shown = ended ? { ...game, level: ended.level, outcome: null } : game;
  return (
    <div class="standing">
      <span class="standing-notes">
        <Level score={game} shown={shown.level} />
        <Watchers table={table} />
      </span>
      <Lives value={game.lives} shown={game.lives + (turning?.livesToCome ?? 0)} />
      <span class="standing-notes">
        <NextReward score={shown} />
        {game.assisted && <span class="tag">Assisted</span>}
      </span>
      <Stars value={game.stars} shown={game.stars + (turning?.starsToCome ?? 0)} />
    </div>
  );
}

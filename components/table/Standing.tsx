import type { JSX } from 'preact';
import type { GameView } from '../../engine/room/view';
import { Level, NextReward } from '../ui/Level';
import { Lives, Stars } from '../ui/Tokens';
import type { Reveal } from './reveal';

/** During a reveal the pictures wait for the cards, so that they give nothing away. */
export function Standing({ game, reveal }: { game: GameView; reveal: Reveal | null }): JSX.Element {
  return (
    <div class="standing">
      <Level score={game} />
      <Lives value={game.lives} shown={game.lives + (reveal?.livesToCome ?? 0)} />
      <span class="standing-notes">
        <NextReward score={game} />
        {game.assisted && <span class="tag">Assisted</span>}
      </span>
      <Stars value={game.stars} shown={game.stars + (reveal?.starsToCome ?? 0)} />
    </div>
  );
}

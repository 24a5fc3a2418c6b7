import type { JSX } from 'preact';
import { GamePicture } from '../games/GameChoice';
import { type CardGame, GAME_TITLES } from '../games/titles';

/** What will be played, for those who don't choose it. */
export function ChosenGame({ game, variant }: { game: CardGame; variant: string }): JSX.Element {
  return (
    <header class="chosen-game">
      <div aria-hidden="true">
        <GamePicture game={game} />
      </div>
      <div>
        <h2>{GAME_TITLES[game]}</h2>
        <p class="muted">{variant}</p>
      </div>
    </header>
  );
}

import './game-choice.css';
import type { JSX } from 'preact';
import { t } from '../../messages';
import { CardFace } from '../ui/CardFace';
import { Choice } from '../ui/Choice';
import { type CardGame, GAME_TITLES } from './titles';

const PICTURES: Record<CardGame, JSX.Element> = {
  mind: (
    <>
      <CardFace card={8} small />
      <CardFace card={34} small />
    </>
  ),
  'the-game': (
    <>
      <CardFace card={2} arrow="up" small />
      <CardFace card={99} arrow="down" small />
    </>
  ),
};

export function GamePicture({ game }: { game: CardGame }): JSX.Element {
  return <span class="game-picture">{PICTURES[game]}</span>;
}

const OPTIONS = (Object.keys(GAME_TITLES) as CardGame[]).map((game) => ({
  value: game,
  label: GAME_TITLES[game],
  shown: (
    <>
      <GamePicture game={game} />
      {GAME_TITLES[game]}
    </>
  ),
}));

interface GameChoiceProps {
  value: string;
  disabled?: boolean;
  onChange(game: CardGame): void;
}

export function GameChoice({ value, ...rest }: GameChoiceProps): JSX.Element {
  return (
    <div class="game-choice">
      <Choice
        label={t.lobby.game()}
        hideLabel
        options={OPTIONS}
        value={value as CardGame}
        {...rest}
      />
    </div>
  );
}

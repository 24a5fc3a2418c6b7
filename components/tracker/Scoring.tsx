import type { JSX } from 'preact';
import { canPlayOnBlind } from '../../engine/games/mind/rules/score';
import { Token } from '../mind/pieces/Tokens';
import { Button } from '../ui/Button';
import { CardEntry, type GameProps } from './CardEntry';

export function Scoring({ game, act, running }: GameProps & { running: boolean }): JSX.Element {
  return (
    <>
      <CardEntry game={game} act={act} />
      <div class="tracker-row">
        <Button onClick={() => act({ type: running ? 'stop' : 'countIn' })}>
          {running ? 'Stop' : 'Count us in'}
        </Button>
        <Button
          kind="primary"
          // A double click isn't two levels.
          onClick={({ detail }) => detail < 2 && act({ type: 'completeLevel' })}
        >
          Level complete
        </Button>
      </div>
      <div class="tracker-row">
        <Button icon={<Token kind="life" />} onClick={() => act({ type: 'loseLife' })}>
          Lose a life
        </Button>
        <Button
          icon={<Token kind="star" />}
          aria-disabled={game.score.stars === 0}
          onClick={() => act({ type: 'useStar' })}
        >
          Use a star
        </Button>
      </div>
    </>
  );
}

export function Ending({ game, act }: GameProps): JSX.Element {
  const blind = canPlayOnBlind(game.score);
  return (
    <>
      <div class="tracker-row">
        {blind && (
          <Button kind="primary" onClick={() => act({ type: 'playOnBlind' })}>
            Play on blind
          </Button>
        )}
        <Button kind={blind ? 'plain' : 'primary'} onClick={() => act({ type: 'playAgain' })}>
          Play again
        </Button>
      </div>
      {game.score.outcome === 'lost' && game.notes.canForgive && (
        <div class="tracker-row">
          <Button icon={<Token kind="life" />} onClick={() => act({ type: 'forgive' })}>
            Forgive the last life
          </Button>
        </div>
      )}
    </>
  );
}

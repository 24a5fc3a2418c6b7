import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Send, Snapshot } from '../../engine/device/snapshot';
import type { PublicView } from '../../engine/room/view';
import { canPlayOnBlind } from '../../engine/rules/score';
import type { TrackerAction, TrackerView } from '../../engine/tracker/view';
import { Button } from '../ui/Button';
import { Countdown } from '../ui/Countdown';
import { Token } from '../ui/Tokens';
import { CardEntry, type GameProps } from './CardEntry';
import { Corrections } from './Corrections';
import { LevelTrack } from './LevelTrack';
import { Status, Tally } from './Tally';
import { TrackerSetup } from './TrackerSetup';
import { TypedPiles } from './TypedPiles';
import { CHANGE_WORDS, doubledWords, trackerWords } from './words';

function Scoring({ game, act, running }: GameProps & { running: boolean }): JSX.Element {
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

function Ending({ game, act }: GameProps): JSX.Element {
  const blind = canPlayOnBlind(game.score);
  // These take the place of the button that ended the game, under a double click's second half.
  const once = (action: TrackerAction) => (event: MouseEvent) => event.detail < 2 && act(action);
  return (
    <div class="tracker-row">
      {blind && (
        <Button kind="primary" onClick={once({ type: 'playOnBlind' })}>
          Play on blind
        </Button>
      )}
      <Button kind={blind ? 'plain' : 'primary'} onClick={once({ type: 'playAgain' })}>
        Play again
      </Button>
    </div>
  );
}

interface BoardProps {
  snapshot: Snapshot;
  table: PublicView;
  tracker: TrackerView;
  send: Send;
}

/** The whole tracker, from props alone, so that it runs in the overlay's shadow root too. */
export function TrackerBoard({ snapshot, table, tracker, send }: BoardProps): JSX.Element {
  // By game, so that the next one doesn't open on its corrections.
  const [correctedGame, setCorrectedGame] = useState<string | null>(null);
  const act = (action: TrackerAction): void =>
    send({ type: 'track', seen: tracker.revision, action });
  const { score, notes, phase, undoes } = tracker;
  const game = score && notes && { score, notes };
  const correcting = correctedGame === notes?.gameId;
  const hostGone = table.phase === 'waiting';
  const doubled = doubledWords(tracker, table.seats);
  const words = game && trackerWords(tracker, game);

  return (
    <div class="tracker">
      {game && (
        <>
          <LevelTrack score={game.score} />
          <Tally score={game.score}>
            <TypedPiles game={game} />
            {phase === 'countdown' && table.startAt !== null && (
              <Countdown startAt={table.startAt} seconds={tracker.countdownSeconds} />
            )}
          </Tally>
        </>
      )}
      {words && !hostGone && (
        <Status title={words.title} detail={doubled || words.detail} tone={phase} />
      )}
      <fieldset class="tracker" disabled={hostGone}>
        {!game ? (
          <TrackerSetup tracker={tracker} act={act} />
        ) : correcting ? (
          <Corrections game={game} act={act} options={tracker.options} />
        ) : game.score.outcome ? (
          <Ending game={game} act={act} />
        ) : (
          <Scoring game={game} act={act} running={phase !== 'focus'} />
        )}
        {game?.score.outcome === 'lost' && game.notes.canForgive && !correcting && (
          <Button onClick={() => act({ type: 'forgive' })}>Forgive the last life</Button>
        )}
        <div class="tracker-row tracker-tools">
          <Button
            size="small"
            title={undoes ? `Takes back ${CHANGE_WORDS[undoes.type]}` : undefined}
            aria-disabled={!undoes}
            onClick={() => act({ type: 'undo' })}
          >
            Undo
          </Button>
          {!snapshot.shared && (
            <Button size="small" onClick={() => send({ type: 'share' })}>
              Share
            </Button>
          )}
          {game && (
            <Button
              size="small"
              aria-pressed={correcting}
              onClick={() => setCorrectedGame(correcting ? null : game.notes.gameId)}
            >
              Adjust
            </Button>
          )}
        </div>
      </fieldset>
    </div>
  );
}

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Send, Snapshot } from '../../engine/client/snapshot';
import type { TrackerAction, TrackerTable, TrackerView } from '../../engine/games/tracker/schemas';
import { Scoreboard } from '../mind/pieces/Scoreboard';
import { Button } from '../ui/Button';
import { Countdown } from '../ui/Countdown';
import { StatusLine } from '../ui/StatusLine';
import { Corrections } from './Corrections';
import { LevelTrack } from './LevelTrack';
import { Ending, Scoring } from './Scoring';
import { TrackerSetup } from './TrackerSetup';
import { TypedPiles } from './TypedPiles';
import { CHANGE_WORDS, doubledWords, trackerWords } from './words';

/** Keeps a double click's second half off a button that has taken the first one's place. */
function useStrayClickGuard(): (event: MouseEvent) => void {
  const first = useRef<Element | null>(null);
  return (event) => {
    const button = (event.target as Element).closest('button');
    if (event.detail < 2) first.current = button;
    else if (button !== first.current) event.stopPropagation();
  };
}

interface BoardProps {
  snapshot: Snapshot;
  table: TrackerTable;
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
  const guardStrayClick = useStrayClickGuard();
  const hostGone = table.phase === 'waiting';
  const doubled = doubledWords(tracker, table.seats);
  const words = game && trackerWords(tracker, game);

  return (
    <div class="tracker">
      {game && (
        <>
          <LevelTrack score={game.score} />
          <Scoreboard score={game.score}>
            <TypedPiles game={game} />
            {phase === 'countdown' && table.startAt !== null && (
              <Countdown startAt={table.startAt} seconds={tracker.options.countdownSeconds} />
            )}
          </Scoreboard>
        </>
      )}
      {words && !hostGone && (
        <StatusLine
          title={words.title}
          detail={doubled || words.detail}
          tone={game.notes.lower === null ? phase : 'mistake'}
        />
      )}
      <fieldset class="tracker" disabled={hostGone} onClickCapture={guardStrayClick}>
        {!game ? (
          <TrackerSetup tracker={tracker} act={act} />
        ) : correcting ? (
          <Corrections game={game} act={act} options={tracker.options} />
        ) : game.score.outcome ? (
          <Ending game={game} act={act} />
        ) : (
          <Scoring game={game} act={act} running={phase !== 'focus'} />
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

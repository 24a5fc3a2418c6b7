import type { JSX } from 'preact';
import type { Snapshot } from '../../engine/device/snapshot';
import type { GameView, PublicView } from '../../engine/room/view';
import { MODES } from '../../engine/rules/modes';
import { type Move, movesOn } from '../../engine/rules/moves';
import { Status, Tally } from '../tracker/Tally';
import { TrackerBoard } from '../tracker/TrackerBoard';
import { Button } from '../ui/Button';
import { Countdown } from '../ui/Countdown';
import { arrowFor, PileStack } from '../ui/Piles';
import { SeatMark } from '../ui/SeatMark';
import { count, seatOf } from '../ui/words';
import { Buttons } from './Buttons';
import type { Controls, Remote } from './controls';
import { Seats } from './Seats';
import { useShown } from './turning';
import { gameNews, revealNews, waitingNews } from './words';

interface HudProps {
  snapshot: Snapshot;
  table: PublicView;
  controls: Controls;
  remote: Remote;
}

/** Each pile, with the name of whoever played its top card. */
function NamedPiles({
  table,
  game,
  moves,
}: {
  table: PublicView;
  game: GameView;
  moves: Move[];
}): JSX.Element {
  const { mode } = game.rules;
  return (
    <div class="piles">
      {MODES[mode].piles.map((pile) => {
        const played = movesOn(moves, pile);
        const owner = seatOf(table.seats, played.at(-1)?.seat ?? null);
        return (
          <div key={pile} class="hud-pile">
            <PileStack cards={played.map(({ card }) => card)} arrow={arrowFor(mode, pile)} />
            {owner && (
              <span class="hud-played">
                <SeatMark colour={owner.colour} />
                <bdi>{owner.name}</bdi>
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}

function DealtGame({ table, game, controls, remote }: HudProps & { game: GameView }): JSX.Element {
  const { phase, startAt, options } = table;
  const shown = useShown(table, game);
  const { turning } = shown;
  const { seat } = controls;
  const news =
    phase === 'waiting'
      ? waitingNews(table, seat)
      : turning
        ? revealNews(turning)
        : gameNews(table, game);
  return (
    <>
      <Tally score={game} shown={shown}>
        <NamedPiles table={table} game={game} moves={shown.moves} />
        {phase === 'countdown' && startAt !== null && (
          <Countdown startAt={startAt} seconds={options.countdownSeconds} />
        )}
      </Tally>
      <Status {...news} />
      <Seats table={table} />
      {seat ? (
        <Buttons table={table} game={game} seat={seat} controls={controls} remote={remote} />
      ) : (
        <p class="hint">You are watching until the next deal.</p>
      )}
    </>
  );
}

/** The table as a screen without the hand shows it: a dealt game, its lobby, or the tracker. */
export function Hud(props: HudProps): JSX.Element {
  const { snapshot, table, remote } = props;
  const { game, tracker, seats } = table;
  const waiting = table.phase === 'waiting';
  return (
    <>
      {game && <DealtGame {...props} game={game} />}
      {!game && waiting && <Status {...waitingNews(table, undefined)} />}
      {snapshot.canTakeOver && (
        <Button kind="primary" onClick={() => remote.send({ type: 'takeOver' })}>
          Take over as host
        </Button>
      )}
      {tracker && (
        <TrackerBoard snapshot={snapshot} table={table} tracker={tracker} send={remote.send} />
      )}
      {tracker && snapshot.shared && (
        <p class="hint">
          {seats.length > 1 && `Shared by ${count(seats.length, 'household')}. `}
          The code is in Tacit’s panel, behind its toolbar button.
        </p>
      )}
      {!game && !tracker && (
        <>
          {!waiting && (
            <Status title="In the lobby" detail="The host starts the game from the panel." />
          )}
          <Seats table={table} />
        </>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { MODES } from '../../engine/games/mind/rules/modes';
import { type Move, movesOn } from '../../engine/games/mind/rules/moves';
import type { GameView, MindTable } from '../../engine/games/mind/view';
import type { SeatId } from '../../engine/room/view';
import { Countdown } from '../ui/Countdown';
import { arrowFor, PileStack } from '../ui/Piles';
import { SeatMark } from '../ui/SeatMark';
import { Status, Tally } from '../ui/Tally';
import { seatOf } from '../ui/words';
import { Buttons } from './Buttons';
import { type Remote, useControls } from './controls';
import { Seats } from './Seats';
import type { Shown } from './turning';
import { gameNews, revealNews, waitingNews } from './words';

interface GameProps {
  table: MindTable;
  game: GameView;
}

/** Each pile, with the name of whoever played its top card. */
function NamedPiles({ table, game, moves }: GameProps & { moves: Move[] }): JSX.Element {
  const { mode } = game.rules;
  return (
    <div class="piles">
      {MODES[mode].piles.map((pile) => {
        const played = movesOn(moves, pile);
        const owner = seatOf(table.seats, played.at(-1)?.seat ?? null);
        return (
          <div key={pile} class="hud-pile">
            <PileStack
              cards={played.map(({ card }) => card)}
              arrow={arrowFor(mode, pile)}
              faceDown={game.faceDown.includes(pile)}
            />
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

interface DealtGameProps extends GameProps {
  shown: Shown;
  me: SeatId | null;
  remote: Remote;
}

export function DealtGame({ table, game, shown, me, remote }: DealtGameProps): JSX.Element {
  const { phase, startAt, options } = table;
  const controls = useControls(table, game, me, remote);
  const { seat } = controls;
  const news =
    phase === 'waiting'
      ? waitingNews(table, seat)
      : shown.turning
        ? revealNews(shown.turning)
        : gameNews(table, game);
  return (
    <>
      <Tally score={game} shown={shown.score}>
        <NamedPiles table={table} game={game} moves={shown.moves} />
        {phase === 'countdown' && startAt !== null && (
          <Countdown startAt={startAt} seconds={options.countdownSeconds} />
        )}
      </Tally>
      <Status {...news} />
      <Seats table={table} hidden={!!shown.turning} />
      {seat ? (
        <Buttons
          table={table}
          game={game}
          seat={seat}
          controls={controls}
          remote={remote}
          turning={!!shown.turning}
        />
      ) : (
        <p class="hint">You are watching until the next deal.</p>
      )}
    </>
  );
}

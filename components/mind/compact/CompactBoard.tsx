import type { JSX } from 'preact';
import { MODES } from '../../../engine/games/mind/rules/modes';
import { type Move, movesOn } from '../../../engine/games/mind/rules/moves';
import type { GameView, MindTable } from '../../../engine/games/mind/view';
import type { SeatId } from '../../../engine/room/view';
import { Countdown } from '../../ui/Countdown';
import { SeatMark } from '../../ui/SeatMark';
import { StatusLine } from '../../ui/StatusLine';
import { seatOf } from '../../ui/words';
import { arrowFor, PileStack } from '../pieces/Piles';
import { Scoreboard } from '../pieces/Scoreboard';
import { gameNews, revealNews, waitingNews } from '../status';
import { Buttons } from './Buttons';
import { type CompactServices, useControls } from './controls';
import { Seats } from './Seats';
import type { Shown } from './shown';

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
          <div key={pile} class="compact-pile">
            <PileStack
              cards={played.map(({ card }) => card)}
              arrow={arrowFor(mode, pile)}
              faceDown={game.faceDown.includes(pile)}
            />
            {owner && (
              <span class="compact-played">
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

interface CompactBoardProps extends GameProps {
  shown: Shown;
  me: SeatId | null;
  remote: CompactServices;
}

export function CompactBoard({ table, game, shown, me, remote }: CompactBoardProps): JSX.Element {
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
      <Scoreboard score={game} shown={shown.score}>
        <NamedPiles table={table} game={game} moves={shown.moves} />
        {phase === 'countdown' && startAt !== null && (
          <Countdown startAt={startAt} seconds={options.countdownSeconds} />
        )}
      </Scoreboard>
      <StatusLine {...news} />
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

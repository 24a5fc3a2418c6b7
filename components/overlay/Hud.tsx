import type { JSX } from 'preact';
import type { Snapshot } from '../../engine/client/snapshot';
import type { AnyTable } from '../../engine/games';
import { TrackerBoard } from '../tracker/TrackerBoard';
import { Button } from '../ui/Button';
import { mindTable } from '../ui/score';
import { Status } from '../ui/Tally';
import { count } from '../ui/words';
import type { Remote } from './controls';
import { DealtGame } from './DealtGame';
import { Seats } from './Seats';
import type { Shown } from './turning';
import { lobbyNews, waitingNews } from './words';

interface HudProps {
  snapshot: Snapshot;
  table: AnyTable;
  shown: Shown | null;
  remote: Remote;
}

/** The table as a screen without the hand shows it: a dealt game, its lobby, or the tracker. */
export function Hud({ snapshot, table, shown, remote }: HudProps): JSX.Element {
  const { seats } = table;
  const mind = mindTable(table);
  const game = mind?.game;
  const waiting = table.phase === 'waiting';
  const inLobby = mind && !game;
  return (
    <>
      {mind && game && shown && (
        <DealtGame table={mind} game={game} shown={shown} me={snapshot.me} remote={remote} />
      )}
      {!game && waiting && <Status {...waitingNews(table, undefined)} />}
      {inLobby && !waiting && <Status {...lobbyNews(mind)} />}
      {inLobby && <Seats table={mind} />}
      {snapshot.canTakeOver && (
        <Button kind="primary" onClick={() => remote.send({ type: 'takeOver' })}>
          Take over as host
        </Button>
      )}
      {table.kind === 'tracker' && (
        <TrackerBoard
          snapshot={snapshot}
          table={table}
          tracker={table.tracker}
          send={remote.send}
        />
      )}
      {table.kind === 'tracker' && snapshot.shared && (
        <p class="hint">
          {seats.length > 1 && `Shared by ${count(seats.length, 'household')}. `}
          The code is in Tacit’s panel, behind its toolbar button.
        </p>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import type { Snapshot } from '../../engine/client/snapshot';
import type { AnyTable } from '../../engine/games';
import { CompactBoard } from '../mind/compact/CompactBoard';
import type { CompactServices } from '../mind/compact/controls';
import { Seats } from '../mind/compact/Seats';
import type { Shown } from '../mind/compact/shown';
import { lobbyNews, waitingNews } from '../mind/status';
import { mindTable } from '../mind/table';
import { TrackerBoard } from '../tracker/TrackerBoard';
import { Button } from '../ui/Button';
import { StatusLine } from '../ui/StatusLine';
import { count } from '../ui/words';

interface CompactViewProps {
  snapshot: Snapshot;
  table: AnyTable;
  shown: Shown | null;
  remote: CompactServices;
}

/** The table as a screen without the hand shows it: a dealt game, its lobby, or the tracker. */
export function CompactView({ snapshot, table, shown, remote }: CompactViewProps): JSX.Element {
  const { seats } = table;
  const mind = mindTable(table);
  const game = mind?.game;
  const waiting = table.phase === 'waiting';
  const inLobby = mind && !game;
  return (
    <>
      {mind && game && shown && (
        <CompactBoard table={mind} game={game} shown={shown} me={snapshot.me} remote={remote} />
      )}
      {!game && waiting && <StatusLine {...waitingNews(table, undefined)} />}
      {inLobby && !waiting && <StatusLine {...lobbyNews(mind)} />}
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

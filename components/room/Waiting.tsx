import { Crown, LogOut, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { AnyTable } from '../../engine/games';
import type { RoomSeat } from '../../engine/room/view';
import { mindTable } from '../mind/table';
import { useIsHost, useServices } from '../services';
import { Button } from '../ui/Button';
import { SeatMark } from '../ui/SeatMark';
import { missingSeats, nameOf, waitingWords } from '../ui/words';
import { USUAL_SKILL } from './AddBot';
import { watchersOf } from './seats';

function reasonWords({ name, presence }: RoomSeat): string {
  if (presence === 'away') return `${name} has no screen open on the game.`;
  return `${name}’s connection, or yours, has gone quiet.`;
}

function Remedies({ table, seat }: { table: AnyTable; seat: RoomSeat }): JSX.Element {
  const { send } = useServices();
  const watchers = watchersOf(table);
  return (
    <fieldset class="remedies">
      <legend class="hint">
        <SeatMark colour={seat.colour} /> If {seat.name} isn’t coming back
      </legend>
      {watchers.map(({ id, name }) => (
        <Button
          key={id}
          size="small"
          onClick={() => send({ type: 'handToWatcher', seat: seat.id, watcher: id })}
        >
          Give the cards to {name}
        </Button>
      ))}
      <Button
        size="small"
        onClick={() => send({ type: 'handToBot', seat: seat.id, skill: USUAL_SKILL })}
      >
        Let a bot play
      </Button>
      <Button size="small" onClick={() => send({ type: 'goOnWithout', seat: seat.id })}>
        Go on without
      </Button>
    </fieldset>
  );
}

export function Waiting({ table }: { table: AnyTable }): JSX.Element {
  const { snapshot, send } = useServices();
  const { canTakeOver, hostHasLeft } = snapshot.value;
  const isHost = useIsHost(table);
  const inPlay = mindTable(table)?.game?.outcome === null;
  const missing = missingSeats(table);
  const others = missing.filter((seat) => seat.id !== table.hostSeat);
  return (
    <div class="verdict waiting">
      <h2 class="verdict-title">
        {hostHasLeft ? <LogOut /> : <WifiOff />}
        {hostHasLeft ? `${nameOf(table.seats, table.hostSeat)} has left` : waitingWords(table)}
      </h2>
      <p class="hint verdict-words">
        {hostHasLeft ? 'The table needs a host to go on.' : missing.map(reasonWords).join(' ')}{' '}
        {inPlay && !hostHasLeft && 'Waiting costs no life.'}
      </p>
      {canTakeOver && (
        <>
          <Button kind="primary" icon={<Crown />} onClick={() => send({ type: 'takeOver' })}>
            Take over as host
          </Button>
          <p class="hint verdict-words">
            Agree on who does it.
            {inPlay && ' This level is dealt again, with the same lives and stars.'}
          </p>
        </>
      )}
      {isHost &&
        inPlay &&
        others.map((seat) => <Remedies key={seat.id} table={table} seat={seat} />)}
    </div>
  );
}

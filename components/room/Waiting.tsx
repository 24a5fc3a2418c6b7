import { Crown, LogOut, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { type RoomSeat, successorsOf, type Table } from '../../engine/room/view';
import { useIsHost, useServices } from '../services';
import { Button } from '../ui/Button';
import { USUAL_SKILL } from './AddBot';
import { missingSeats, watchersOf } from './seats';
import { waitingStatus } from './status';

interface MissingPlayerProps {
  table: Table;
  seat: RoomSeat;
  /** Their cards are still to be played, so someone else can have them. */
  inPlay: boolean;
}

/** The host's ways to go on while a player is missing. */
export function MissingPlayer({ table, seat, inPlay }: MissingPlayerProps): JSX.Element | null {
  const { send } = useServices();
  if (!useIsHost(table) || seat.id === table.hostSeat) return null;
  return (
    <fieldset class="missing-player">
      <legend class="hint">If {seat.name} isn’t coming back</legend>
      {inPlay && (
        <>
          {watchersOf(table).map(({ id, name }) => (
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
        </>
      )}
      <Button size="small" onClick={() => send({ type: 'goOnWithout', seat: seat.id })}>
        Go on without
      </Button>
    </fieldset>
  );
}

/** `inPlay` is for a level whose cards are in the players' hands. */
export function Waiting({
  table,
  inPlay = false,
}: {
  table: Table;
  inPlay?: boolean;
}): JSX.Element {
  const { snapshot, send } = useServices();
  const { canTakeOver, hostHasLeft } = snapshot.value;
  const { title, detail } = waitingStatus(table, hostHasLeft);
  return (
    <div class="verdict waiting">
      <h2 class="verdict-title">
        {hostHasLeft ? <LogOut /> : <WifiOff />}
        {title}
      </h2>
      <p class="hint verdict-words">
        {detail} {inPlay && !hostHasLeft && 'Waiting costs no life.'}
      </p>
      {canTakeOver && (
        <>
          <Button kind="primary" icon={<Crown />} onClick={() => send({ type: 'takeOver' })}>
            Take over as host
          </Button>
          <p class="hint verdict-words">
            {successorsOf(table).length > 1 && 'Agree on who does it.'}{' '}
            {inPlay && 'This level is dealt again, with the same lives and stars.'}
          </p>
        </>
      )}
      {inPlay &&
        missingSeats(table).map((seat) => (
          <MissingPlayer key={seat.id} table={table} seat={seat} inPlay />
        ))}
    </div>
  );
}

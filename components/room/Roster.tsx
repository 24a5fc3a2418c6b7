import { Pencil, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { RoomSeat, Table } from '../../engine/room/view';
import { t } from '../../messages';
import { useIsHost, useServices } from '../services';
import { Button, IconButton } from '../ui/Button';
import { Character } from '../ui/Character';
import { Rename } from './Rename';

function notesOn(seat: RoomSeat, table: Table, mine: boolean, isHost: boolean): string {
  if (seat.watching && seat.presence === 'offline') return t.room.noteLeft();
  const notes = [
    mine && t.room.noteYou(),
    seat.id === table.hostSeat && t.room.noteHost(),
    seat.bot && t.room.noteBot({ skill: seat.bot }),
    seat.watching && t.room.noteWatching(),
    seat.presence !== 'here' && t.room.notePresence({ presence: seat.presence }),
    // A guest can do nothing about the others' connections.
    isHost &&
      seat.presence !== 'offline' &&
      seat.delayMs !== null &&
      t.common.milliseconds({ ms: seat.delayMs }),
    isHost && seat.relayed && t.room.noteRelayed(),
  ];
  return notes.filter(Boolean).join(' · ');
}

interface RosterProps {
  table: Table;
  /** Names are then fixed, and a missing player still has cards. */
  handsDealt?: boolean | undefined;
}

function Row({ table, handsDealt, seat }: RosterProps & { seat: RoomSeat }): JSX.Element {
  const { snapshot, send } = useServices();
  const mine = seat.id === snapshot.value.me;
  const isHost = useIsHost(table);
  const [asking, setAsking] = useState(false);
  const [renaming, setRenaming] = useState(false);
  const id = useId();

  function remove(): void {
    // In mid-game the name, and so this row, stays.
    setAsking(false);
    send({ type: 'remove', seat: seat.id });
  }

  function dismiss(): void {
    if (seat.bot) remove();
    // Clearing an empty chair mustn't keep its friend from coming back.
    else if (!handsDealt && seat.presence === 'offline')
      send({ type: 'goOnWithout', seat: seat.id });
    else setAsking(!asking);
  }

  return (
    <li>
      <Character colour={seat.colour} />
      <div class="roster-words">
        <bdi id={id} class="clip">
          {seat.name}
        </bdi>
        <span class="hint">{notesOn(seat, table, mine, isHost)}</span>
      </div>
      {mine && !handsDealt && (
        <IconButton
          size="small"
          label={t.room.rename()}
          aria-expanded={renaming}
          icon={<Pencil />}
          onClick={() => setRenaming(!renaming)}
        />
      )}
      {renaming && <Rename name={seat.name} onDone={() => setRenaming(false)} />}
      {isHost && !mine && (
        <IconButton
          size="small"
          label={t.room.remove()}
          aria-describedby={id}
          icon={<X />}
          onClick={dismiss}
        />
      )}
      {asking && (
        <div class="roster-ask" role="status">
          <p class="hint">{t.room.removeWarning()}</p>
          <Button size="small" kind="danger" onClick={remove}>
            {t.room.confirmRemove()}
          </Button>
          <Button size="small" onClick={() => setAsking(false)}>
            {t.room.keep()}
          </Button>
        </div>
      )}
    </li>
  );
}

/** Who is at the table and how they are connected. The host can remove them. */
export function Roster({ table, handsDealt }: RosterProps): JSX.Element {
  return (
    <ul class="roster plain-list" aria-label={t.room.players()}>
      {table.seats.map((seat) => (
        <Row key={seat.id} table={table} handsDealt={handsDealt} seat={seat} />
      ))}
    </ul>
  );
}

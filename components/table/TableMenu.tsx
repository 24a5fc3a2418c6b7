import { Menu, PictureInPicture2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_PLAYERS } from '../../engine/games/mind/rules/modes';
import type { Options } from '../../engine/games/mind/rules/options';
import { AddBot } from '../frame/AddBot';
import { LocalNote } from '../frame/LocalNote';
import { LockSwitch } from '../frame/LockSwitch';
import { Roster } from '../frame/Roster';
import { SheetButton } from '../frame/SheetButton';
import { Shelf } from '../frame/Shelf';
import { Invite } from '../invite/Invite';
import { FocusOptions } from '../lobby/MoreOptions';
import { RulesInForce } from '../lobby/RulesInForce';
import { useIsHost, useServices } from '../services';
import { HideHandSwitch } from '../settings/LookSettings';
import { Button } from '../ui/Button';
import { playersOf, watchersOf } from '../ui/seats';
import { MODE_LABELS } from '../ui/words';
import type { TableProps } from './props';

function HostControls({ table, game }: TableProps): JSX.Element {
  const { send } = useServices();
  const change = (patch: Partial<Options>): void =>
    send({ type: 'setOptions', options: { ...table.options, ...patch } });
  return (
    <section class="stack">
      <h3 class="eyebrow">As the host</h3>
      <AddBot full={playersOf(table).length + watchersOf(table).length >= MAX_PLAYERS} />
      <FocusOptions options={table.options} onChange={change} />
      <LockSwitch locked={table.locked} />
      {!game.outcome && (
        <SheetButton kind="danger" title="End this game">
          <p>Everyone goes back to the lobby, and this game can’t be resumed.</p>
          <Button kind="danger" onClick={() => send({ type: 'toLobby' })}>
            Yes, back to the lobby
          </Button>
        </SheetButton>
      )}
    </section>
  );
}

function MenuBody(props: TableProps): JSX.Element {
  const { table, game } = props;
  const { snapshot, openFloat } = useServices();
  const { code, broker } = snapshot.value;
  const isHost = useIsHost(table);
  const players = playersOf(table).length;
  return (
    <>
      <Shelf />
      <HideHandSwitch />
      {openFloat && (
        <Button icon={<PictureInPicture2 />} onClick={openFloat}>
          Float over the call
        </Button>
      )}
      <section class="stack">
        <h3 class="eyebrow">Players</h3>
        <Roster table={table} />
        {code && <Invite code={code} broker={broker} />}
        <LocalNote />
      </section>
      <section class="stack">
        <h3 class="eyebrow">{MODE_LABELS[game.rules.mode]}</h3>
        <RulesInForce rules={game.rules} options={table.options} players={players} />
      </section>
      {isHost && <HostControls {...props} />}
    </>
  );
}

export function TableMenu(props: TableProps): JSX.Element {
  return (
    <SheetButton size="small" title="Menu" face={null} icon={<Menu />}>
      <MenuBody {...props} />
    </SheetButton>
  );
}

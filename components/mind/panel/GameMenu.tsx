import { Menu, PictureInPicture2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_PLAYERS } from '../../../engine/games/mind/rules/modes';
import type { Options } from '../../../engine/games/mind/rules/options';
import { t } from '../../../messages';
import { AppMenu } from '../../frame/AppMenu';
import { Invite } from '../../invite/Invite';
import { LocalNote } from '../../invite/LocalNote';
import { AddBot } from '../../room/AddBot';
import { LockSwitch } from '../../room/LockSwitch';
import { Roster } from '../../room/Roster';
import { playersOf, watchersOf } from '../../room/seats';
import { useIsHost, useServices } from '../../services';
import { HideHandSwitch } from '../../settings/LookSettings';
import { Button } from '../../ui/Button';
import { SheetButton } from '../../ui/SheetButton';
import { FocusOptions } from '../lobby/MoreOptions';
import { RulesInForce } from '../lobby/RulesInForce';
import { MODE_LABELS } from '../words';
import { BackToLobby } from './BackToLobby';
import type { BoardProps } from './props';

function HostControls({ table, game }: BoardProps): JSX.Element {
  const { send } = useServices();
  const change = (patch: Partial<Options>): void =>
    send({ type: 'setOptions', options: { ...table.options, ...patch } });
  return (
    <section class="stack">
      <h3 class="eyebrow">{t.panel.asHost()}</h3>
      <AddBot full={playersOf(table).length + watchersOf(table).length >= MAX_PLAYERS} />
      <FocusOptions options={table.options} onChange={change} />
      <LockSwitch locked={table.locked} />
      {!game.outcome && <BackToLobby table={table} />}
    </section>
  );
}

function MenuBody(props: BoardProps): JSX.Element {
  const { table, game } = props;
  const { snapshot, openFloat } = useServices();
  const { code, broker } = snapshot.value;
  const isHost = useIsHost(table);
  const players = playersOf(table).length;
  return (
    <>
      <AppMenu />
      <HideHandSwitch />
      {openFloat && (
        <Button icon={<PictureInPicture2 />} onClick={openFloat}>
          {t.screens.float()}
        </Button>
      )}
      <section class="stack">
        <h3 class="eyebrow">{t.room.players()}</h3>
        <Roster table={table} handsDealt />
        {code && <Invite code={code} broker={broker} />}
        <LocalNote />
      </section>
      <section class="stack">
        <h3 class="eyebrow">{MODE_LABELS[game.rules.mode]()}</h3>
        <RulesInForce rules={game.rules} options={table.options} players={players} />
      </section>
      {isHost && <HostControls {...props} />}
    </>
  );
}

export function GameMenu(props: BoardProps): JSX.Element {
  return (
    <SheetButton size="small" title={t.panel.menu()} face={null} icon={<Menu />}>
      <MenuBody {...props} />
    </SheetButton>
  );
}

import { LogOut, PictureInPicture2, Volume2, VolumeX } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { AnyTable } from '../../engine/games';
import { scoreOf } from '../mind/table';
import { useIsHost, useServices } from '../services';
import { Button, IconButton } from '../ui/Button';
import { PeekButton } from '../ui/peek';
import { SheetButton } from '../ui/SheetButton';

/** Asks first only where a game in progress would be lost. */
function Leave({ table }: { table: AnyTable }): JSX.Element {
  const { send } = useServices();
  const isHost = useIsHost(table);
  const leave = (): void => send({ type: 'leave' });
  const score = scoreOf(table);
  if (!score || score.outcome) {
    return <IconButton size="small" label="Leave" icon={<LogOut />} onClick={leave} />;
  }
  return (
    <SheetButton size="small" title="Leave" face={null} icon={<LogOut />}>
      <p>
        {table.kind === 'mind'
          ? 'Your cards are set aside, at no cost to the team.'
          : 'The tracker closes here.'}
        {isHost &&
          table.seats.some((seat) => !seat.bot && seat.id !== table.hostSeat) &&
          ' One of the others can take over as host.'}
      </p>
      <Button kind="danger" onClick={leave}>
        Yes, quit this game
      </Button>
    </SheetButton>
  );
}

interface TopBarProps {
  table: AnyTable;
  /** Stands at the left. */
  children: ComponentChildren;
  menu?: ComponentChildren;
}

export function TopBar({ table, children, menu }: TopBarProps): JSX.Element {
  const { settings, changeSettings, openFloat } = useServices();
  const { muted } = settings.value;
  return (
    <header class="top-bar">
      <div>{children}</div>
      <PeekButton />
      <IconButton
        size="small"
        label={muted ? 'Unmute' : 'Mute'}
        icon={muted ? <VolumeX /> : <Volume2 />}
        onClick={() => changeSettings({ muted: !muted })}
      />
      {openFloat && (
        <IconButton
          class="top-bar-float"
          size="small"
          label="Floating window"
          icon={<PictureInPicture2 />}
          onClick={openFloat}
        />
      )}
      {menu}
      <Leave table={table} />
    </header>
  );
}

import { PictureInPicture2, Volume2, VolumeX } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../messages';
import { Leave, type LeaveProps } from '../room/Leave';
import { useServices } from '../services';
import { IconButton } from '../ui/Button';
import { PeekButton } from '../ui/peek';

interface TopBarProps extends LeaveProps {
  /** Stands at the left. */
  children: ComponentChildren;
  menu?: ComponentChildren;
}

export function TopBar({ children, menu, ...leave }: TopBarProps): JSX.Element {
  const { settings, changeSettings, openFloat } = useServices();
  const { muted } = settings.value;
  return (
    <header class="top-bar">
      <div>{children}</div>
      <PeekButton />
      <IconButton
        size="small"
        label={muted ? t.frame.unmute() : t.frame.mute()}
        icon={muted ? <VolumeX /> : <Volume2 />}
        onClick={() => changeSettings({ muted: !muted })}
      />
      {openFloat && (
        <IconButton
          class="top-bar-float"
          size="small"
          label={t.frame.floatingWindow()}
          icon={<PictureInPicture2 />}
          onClick={openFloat}
        />
      )}
      {menu}
      <Leave {...leave} />
    </header>
  );
}

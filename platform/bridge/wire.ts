import type { FromScreen, ToScreen } from '../../engine/device/events';
import type { Settings } from '../../engine/settings';

/** The settings that a call page's screen needs, since it can't read them itself. */
export type Prefs = Pick<Settings, 'theme' | 'shortcut' | 'shortcutDown'>;

export type HubMessage = ToScreen | { type: 'prefs'; prefs: Prefs };

/** One end of the line between a hub and a screen. */
export interface Wire<Out, In> {
  send(message: Out): void;
  onMessage(listener: (message: In) => void): void;
  onClose(listener: () => void): void;
}

export type HubEnd = Wire<HubMessage, FromScreen>;
export type ScreenEnd = Wire<FromScreen, HubMessage>;

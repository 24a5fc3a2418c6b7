import type { FromScreen, ToScreen } from '../../engine/client/events';
import type { Settings } from '../../engine/settings';
import type { Shortcuts } from '../../engine/shortcuts';

/** The settings that a call page's screen needs, since it can't read them itself. */
export type Prefs = Pick<Settings, 'theme'> & Shortcuts & { language: string };

export type RuntimeMessage = ToScreen | { type: 'prefs'; prefs: Prefs };

/** One end of the channel between a runtime and a screen. */
export interface Channel<Out, In> {
  send(message: Out): void;
  onMessage(listener: (message: In) => void): void;
  onClose(listener: () => void): void;
}

export type RuntimeEnd = Channel<RuntimeMessage, FromScreen>;
export type ScreenEnd = Channel<FromScreen, RuntimeMessage>;

import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { GameRecord } from '../engine/debrief/history';
import type { Send, Snapshot } from '../engine/device/snapshot';
import type { ConnectionReport } from '../engine/network/report';
import type { NetworkConfig, Settings } from '../engine/settings';

/** What a panel, floating window or web page lends its components. */
export interface Shell {
  snapshot: ReadonlySignal<Snapshot>;
  send: Send;
  settings: ReadonlySignal<Settings>;
  changeSettings(patch: Partial<Settings>): void;
  network: ReadonlySignal<NetworkConfig>;
  testConnection(): Promise<ConnectionReport>;
  history: ReadonlySignal<GameRecord[]>;
  clearHistory(): void;
  /** The invite link that opened the web page. */
  invite: string | null;
  /** Null where there is no floating window to open, as on the web page. */
  openFloat: (() => void) | null;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('Rendered outside a shell');
  return shell;
}

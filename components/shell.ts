import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Shell } from '../engine/device/shell';

export type { Shell };

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('Rendered outside a shell');
  return shell;
}

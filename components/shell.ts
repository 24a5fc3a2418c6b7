import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Shell } from '../engine/device/shell';
import type { PublicView } from '../engine/room/view';

export type { Shell };

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('Rendered outside a shell');
  return shell;
}

export const useIsHost = ({ hostSeat }: PublicView): boolean =>
  useShell().snapshot.value.me === hostSeat;

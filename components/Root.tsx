import type { ComponentChildren, JSX } from 'preact';
import type { Shell } from '../engine/device/shell';
import { ShellContext } from './shell';

interface RootProps {
  shell: Shell;
  children: ComponentChildren;
}

/** Waits for the first snapshot, so that home never flashes up in mid-game. */
export function Root({ shell, children }: RootProps): JSX.Element {
  return (
    <ShellContext.Provider value={shell}>{shell.isKnown.value && children}</ShellContext.Provider>
  );
}

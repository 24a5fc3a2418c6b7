import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Table } from '../../engine/room/view';
import { GameChoice } from '../games/GameChoice';
import { useServices } from '../services';

/** Each game draws a lobby of its own, so a switch replaces the radio that had the focus. */
let hasJustSwitched = false;

/** The host's choice of game. The table stays as it is. */
export function GamePicker({ table }: { table: Table }): JSX.Element {
  const { send } = useServices();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hasJustSwitched) root.current?.querySelector<HTMLElement>(':checked')?.focus();
    hasJustSwitched = false;
  }, []);
  return (
    <div ref={root}>
      <GameChoice
        value={table.kind}
        onChange={(kind) => {
          hasJustSwitched = true;
          send({ type: 'switchGame', kind });
        }}
      />
    </div>
  );
}

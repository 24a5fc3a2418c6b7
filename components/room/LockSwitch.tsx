import type { JSX } from 'preact';
import { useServices } from '../services';
import { Switch } from '../ui/Switch';

export function LockSwitch({ locked }: { locked: boolean }): JSX.Element {
  const { send } = useServices();
  return (
    <Switch
      label="Lock the table"
      hint="Nobody new gets in. Those already seated can always come back."
      checked={locked}
      onChange={(on) => send({ type: 'lock', locked: on })}
    />
  );
}

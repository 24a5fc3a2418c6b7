import type { JSX } from 'preact';
import { t } from '../../messages';
import { useServices } from '../services';
import { Switch } from '../ui/Switch';

export function LockSwitch({ locked }: { locked: boolean }): JSX.Element {
  const { send } = useServices();
  return (
    <Switch
      label={t.room.lock()}
      hint={t.room.lockHint()}
      checked={locked}
      onChange={(on) => send({ type: 'lock', locked: on })}
    />
  );
}

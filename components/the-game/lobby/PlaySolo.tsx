import { User } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../messages';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';

/** A table of one's own. It needs no network, and makes no code. */
export function PlaySolo(): JSX.Element {
  const { snapshot, settings, send } = useServices();
  const start = (): void =>
    send({ type: 'host', name: settings.value.name, kind: 'the-game', shared: false });
  return (
    <Button icon={<User />} disabled={snapshot.value.joining} onClick={start}>
      {t.theGame.playSolo()}
    </Button>
  );
}

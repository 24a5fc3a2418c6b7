import { HeartHandshake } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../messages';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import type { BoardProps } from './props';

/** For a slipped finger: if all agree, the last life lost comes back. */
export function Forgive({ controls: { seat, forgive } }: BoardProps): JSX.Element | null {
  const { send } = useServices();
  if (!forgive) return null;
  return (
    <Button
      size="small"
      icon={<HeartHandshake />}
      title={t.panel.forgiveHint()}
      aria-pressed={seat?.forgive}
      onClick={() => send(forgive)}
    >
      {t.panel.forgive()}
    </Button>
  );
}

import { HeartHandshake } from 'lucide-preact';
import type { JSX } from 'preact';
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
      title="A slipped finger? If all agree, the life comes back and the game is marked as assisted."
      aria-pressed={seat?.forgive}
      onClick={() => send(forgive)}
    >
      Forgive
    </Button>
  );
}

import { HeartHandshake } from 'lucide-preact';
import type { JSX } from 'preact';
import { playersOf } from '../../room/seats';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { seatOf } from '../../ui/words';
import type { BoardProps } from './props';

/** For a slipped finger: if all agree, the last life lost comes back. */
export function Forgive({ table, game, me }: BoardProps): JSX.Element | null {
  const { send } = useServices();
  const players = playersOf(table);
  const mine = seatOf(players, me);
  if (!game.canForgive || !mine) return null;
  return (
    <Button
      size="small"
      icon={<HeartHandshake />}
      title="A slipped finger? If all agree, the life comes back and the game is marked as assisted."
      aria-pressed={mine.forgive}
      onClick={() => send({ type: 'forgive', run: table.run, agree: !mine.forgive })}
    >
      Forgive
    </Button>
  );
}

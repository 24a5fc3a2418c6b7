import { Check, FastForward, Hand, ThumbsUp } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MindSeat, MindTable } from '../../../engine/games/mind/view';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { useCallShortcut, useKey } from '../../ui/keys';
import { READY_GUARD_MS, useCanReady, useLasted, usePress } from '../../ui/press';
import { seatOf } from '../../ui/words';
import { Token } from '../pieces/Tokens';
import { isRunning, type RevealProps } from './props';

interface ActionProps {
  table: MindTable;
  seat: MindSeat;
}

/** It also ends a reveal. If that was hiding the game's end, it does no more. */
function Ready({ table, seat, turning }: ActionProps & Pick<RevealProps, 'turning'>): JSX.Element {
  const { send } = useServices();
  const canReady = useCanReady(table);
  const canSkip = useLasted(turning && table.run, READY_GUARD_MS);
  const enabled = canReady || canSkip;
  function press(at: number): void {
    if (enabled) turning?.finish();
    if (canReady) send({ type: 'ready', run: table.run, ready: !seat.ready }, at);
  }
  useKey(' ', press);
  useCallShortcut(['up', 'down'], (at) => seat.ready || press(at));
  return (
    <Button
      kind="primary"
      size="big"
      icon={seat.ready ? <Check /> : <ThumbsUp />}
      aria-pressed={seat.ready}
      data-lead
      {...usePress(press, enabled)}
    >
      Ready
    </Button>
  );
}

function Stop({ table }: ActionProps): JSX.Element {
  const { send } = useServices();
  const press = (at: number): void => send({ type: 'stop', run: table.run }, at);
  useKey('s', press);
  return (
    <Button
      kind="danger"
      size="big"
      icon={<Hand />}
      data-guard={table.phase === 'playing' ? 'never' : undefined}
      {...usePress(press)}
    >
      Stop
    </Button>
  );
}

function ThrowStar({ table, seat, stars }: ActionProps & { stars: number }): JSX.Element {
  const { send } = useServices();
  const enabled = stars > 0 && table.phase !== 'waiting' && !table.settling;
  function press(at: number): void {
    if (enabled) send({ type: 'star', run: table.run, vote: seat.star ? 'lower' : 'raise' }, at);
  }
  useKey('t', press);
  return (
    <Button
      class="second-action"
      icon={<Token kind="star" />}
      aria-pressed={seat.star}
      {...usePress(press, enabled)}
    >
      Throw a star
    </Button>
  );
}

export function Actions({ table, game, me, turning }: RevealProps): JSX.Element | null {
  const seat = seatOf(table.seats, me);
  const skip = turning && (
    <Button class="second-action" icon={<FastForward />} onClick={turning.finish}>
      Turn them all
    </Button>
  );
  if (!seat || seat.watching) return skip;
  return (
    <div class="actions">
      {isRunning(table) ? (
        <Stop table={table} seat={seat} />
      ) : (
        <Ready table={table} seat={seat} turning={turning} />
      )}
      {skip ?? <ThrowStar table={table} seat={seat} stars={game.stars} />}
    </div>
  );
}

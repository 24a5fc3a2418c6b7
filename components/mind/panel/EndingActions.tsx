import { EyeOff, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { canPlayOnBlind } from '../../../engine/games/mind/rules/score';
import { Waiting } from '../../room/Waiting';
import { useIsHost, useServices } from '../../services';
import { Button } from '../../ui/Button';
import { READY_GUARD_MS, useLasted } from '../../ui/press';
import { seatOf } from '../../ui/words';
import { Forgive } from './Forgive';
import type { BoardProps } from './props';

export function EndingActions(props: BoardProps): JSX.Element {
  const { table, game } = props;
  const { send } = useServices();
  const isHost = useIsHost(table);
  const { run } = table;
  // These appear under a finger that may still be tapping.
  const disabled = !useLasted(run, READY_GUARD_MS);
  const sequel = canPlayOnBlind(game);
  if (seatOf(table.seats, table.hostSeat)?.presence === 'offline') {
    return (
      <div class="ending-actions">
        <Waiting table={table} />
      </div>
    );
  }
  if (seatOf(table.seats, props.me)?.watching) {
    return <p class="ending-actions muted">You’ll be dealt in if the others play again.</p>;
  }
  return (
    <div class="ending-actions">
      {sequel && (
        <Button
          kind="primary"
          icon={<EyeOff />}
          disabled={disabled}
          onClick={() => send({ type: 'playOnBlind', run })}
        >
          Play on blind
        </Button>
      )}
      <Button
        kind={sequel ? 'plain' : 'primary'}
        icon={<RotateCcw />}
        disabled={disabled}
        onClick={() => send({ type: 'playAgain', run })}
      >
        Play again
      </Button>
      <div class="row wrap">
        <Forgive {...props} />
        {isHost && (
          <Button
            kind="quiet"
            size="small"
            disabled={disabled}
            onClick={() => send({ type: 'toLobby' })}
          >
            Back to the lobby
          </Button>
        )}
      </div>
    </div>
  );
}

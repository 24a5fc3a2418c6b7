import { Check, FastForward, Hand, ThumbsUp } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Intent } from '../../../engine/client/snapshot';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { useCallShortcut, useKey } from '../../ui/keys';
import { usePress } from '../../ui/press';
import { useReady } from '../hooks';
import { Token } from '../pieces/Tokens';
import type { BoardProps } from './props';

/** Props for a button that sends a command, as its key does too. */
function useCommand(command: Intent | null, key: string): ReturnType<typeof usePress> {
  const { send } = useServices();
  function press(at: number): void {
    if (command) send(command, at);
  }
  useKey(key, press);
  return usePress(press, command !== null);
}

function Ready(props: BoardProps): JSX.Element {
  const { enabled, press } = useReady(props, useServices().send);
  const isReady = props.controls.seat?.ready;
  useKey(' ', press);
  useCallShortcut(['up', 'down'], (at) => isReady || press(at));
  return (
    <Button
      kind="primary"
      size="big"
      icon={isReady ? <Check /> : <ThumbsUp />}
      aria-pressed={isReady}
      data-lead
      {...usePress(press, enabled)}
    >
      Ready
    </Button>
  );
}

function Stop({ table, controls }: BoardProps): JSX.Element {
  return (
    <Button
      kind="danger"
      size="big"
      icon={<Hand />}
      // At the countdown it takes Ready's place, where the second half of a double click would land.
      data-guard={table.phase === 'playing' ? 'never' : undefined}
      {...useCommand(controls.stop, 's')}
    >
      Stop
    </Button>
  );
}

function ThrowStar({ controls }: BoardProps): JSX.Element {
  return (
    <Button
      class="second-action"
      icon={<Token kind="star" />}
      aria-pressed={controls.seat?.star}
      {...useCommand(controls.star, 't')}
    >
      Throw a star
    </Button>
  );
}

export function Actions(props: BoardProps): JSX.Element | null {
  const { reveal, controls } = props;
  const skip = reveal && (
    <Button class="second-action" icon={<FastForward />} onClick={reveal.finish}>
      Turn them all
    </Button>
  );
  if (!controls.seat) return skip;
  return (
    <div class="actions">
      {controls.main === 'play' ? <Stop {...props} /> : <Ready {...props} />}
      {skip ?? <ThrowStar {...props} />}
    </div>
  );
}

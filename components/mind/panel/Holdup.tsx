import { FastForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useServices } from '../../services';
import { Button, IconButton } from '../../ui/Button';
import { goOnWords, holdupWords } from '../holdup';
import type { BoardProps } from './props';

/** Cuts short the wait for a slow player. */
export function GoOn(props: BoardProps & { isIcon?: boolean }): JSX.Element | null {
  const { send } = useServices();
  const [{ holdup }, { goOn }] = [props.table, props.controls];
  if (!holdup || !goOn) return null;
  const button = { size: 'small', onClick: () => send(goOn) } as const;
  return props.isIcon ? (
    <IconButton {...button} kind="plain" label={goOnWords(holdup)} icon={<FastForward />} />
  ) : (
    <Button {...button}>{goOnWords(holdup)}</Button>
  );
}

export function HoldupLine(props: BoardProps): JSX.Element | null {
  const words = holdupWords(props.table, props.me);
  if (!words) return null;
  return (
    <div class="prompt holdup">
      <p>{words}</p>
      <GoOn {...props} />
    </div>
  );
}

import { signal } from '@preact/signals';
import { Eye, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../messages';
import { useServices } from '../services';
import { IconButton } from './Button';
import { isShortcut } from './keys';

const peeking = signal(false);

/** Whether the hand and code must stay off a screen that is being shared. */
export const useHidden = (): boolean => useServices().settings.value.hideHand && !peeking.value;

function peek(): void {
  peeking.value = true;
}

function hide(): void {
  peeking.value = false;
}

function Peek(): JSX.Element {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('keydown', (event) => isShortcut(event, 'p') && peek(), options);
    for (const letGo of ['keyup', 'blur']) addEventListener(letGo, hide, options);
    return () => {
      listening.abort();
      hide();
    };
  }, []);
  return (
    <IconButton
      class="peek"
      data-guard="never"
      kind="plain"
      size="small"
      label={t.common.peek()}
      icon={peeking.value ? <Eye /> : <EyeOff />}
      onPointerDown={peek}
      // With the focus, it would take the next Space and show the hand.
      onMouseDown={(event) => event.preventDefault()}
      onPointerUp={hide}
      onPointerLeave={hide}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={({ key }) => (key === ' ' || key === 'Enter') && peek()}
    />
  );
}

export function PeekButton(): JSX.Element | null {
  return useServices().settings.value.hideHand ? <Peek /> : null;
}

import { Check, Video } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Call } from '../../engine/call/address';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

interface LinkCallProps {
  call: Call;
  /** Otherwise it shows only what came of a press. */
  isOffered: boolean;
}

/** Has "Play with this call" lead members here. Nothing is worked out or sent before the press. */
export function LinkCall({ call, isOffered }: LinkCallProps): JSX.Element | null {
  const { codeForCall, send } = useServices();
  const [state, setState] = useState<'idle' | 'deriving' | 'linked' | 'failed'>('idle');

  async function link(): Promise<void> {
    setState('deriving');
    send({ type: 'linkCall', call: await codeForCall(call) });
    setState('linked');
  }
  if (!isOffered && state === 'idle') return null;
  return (
    <div class="kept-part stack" aria-live="polite">
      {state === 'linked' ? (
        <p class="kept-gain">
          <Check /> {t.kept.callLinked()}
        </p>
      ) : (
        <Button
          size="small"
          icon={<Video />}
          disabled={state === 'deriving'}
          onClick={() => link().catch(() => setState('failed'))}
        >
          {t.kept.linkCall()}
        </Button>
      )}
      {state === 'failed' && <Notice alert>{t.home.callFailed()}</Notice>}
    </div>
  );
}

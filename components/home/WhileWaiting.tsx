import type { JSX } from 'preact';
import { t } from '../../messages';
import { HowToPlay } from '../frame/AppMenu';
import { LanguagePicker } from '../language/LanguagePicker';
import { useServices } from '../services';
import { Button } from '../ui/Button';

/** What there is to do before a table lets you in. */
export function WhileWaiting(): JSX.Element {
  const { send } = useServices();
  return (
    <>
      <div class="stack">
        <HowToPlay />
        <Button onClick={() => send({ type: 'leave' })}>{t.common.cancel()}</Button>
      </div>
      <LanguagePicker inCorner />
    </>
  );
}

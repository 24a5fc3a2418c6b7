import type { JSX } from 'preact';
import { t } from '../../messages';
import { HowToPlay } from '../frame/AppMenu';
import { LanguagePicker } from '../language/LanguagePicker';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Hero } from './Hero';

const WORDS = {
  asking: { title: t.admission.asking, detail: t.admission.askingDetail },
  noHostYet: { title: t.admission.noHostYet, detail: t.admission.noHostYetDetail },
};

/** A wait that is up to other people. Nothing of the table is known yet, not even the host's name. */
export function Arriving({ stage }: { stage: keyof typeof WORDS }): JSX.Element {
  const { send } = useServices();
  const { title, detail } = WORDS[stage];
  return (
    <div class="page home single-task arriving">
      <Hero>
        <div class="stack" role="status">
          <h1>{title()}</h1>
          <p class="muted">{detail()}</p>
        </div>
      </Hero>
      <div class="stack">
        <HowToPlay />
        <Button onClick={() => send({ type: 'leave' })}>{t.common.cancel()}</Button>
      </div>
      <LanguagePicker inCorner />
    </div>
  );
}

import type { JSX } from 'preact';
import { t } from '../../messages';
import { Hero } from './Hero';
import { WhileWaiting } from './WhileWaiting';

const WORDS = {
  asking: { title: t.admission.asking, detail: t.admission.askingDetail },
  noHostYet: { title: t.admission.noHostYet, detail: t.admission.noHostYetDetail },
};

/** A wait that is up to other people. Nothing of the table is known yet, not even the host's name. */
export function Arriving({ stage }: { stage: keyof typeof WORDS }): JSX.Element {
  const { title, detail } = WORDS[stage];
  return (
    <div class="page home single-task arriving">
      <Hero>
        <div class="stack" role="status">
          <h1>{title()}</h1>
          <p class="muted">{detail()}</p>
        </div>
      </Hero>
      <WhileWaiting />
    </div>
  );
}

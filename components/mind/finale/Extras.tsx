import { ChevronDown, ChevronUp, ImageDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Debrief } from '../../../engine/games/mind/debrief/debrief';
import { t } from '../../../messages';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';

type Details = typeof import('../debrief/GameDebrief');

const FAULTS = {
  load: t.finale.notLoaded,
  draw: t.finale.notDrawn,
};

/** The poster and the details, whose code is loaded only when it is asked for. */
export function Extras({ debrief, endedAt }: { debrief: Debrief; endedAt: number }): JSX.Element {
  const { download } = useServices();
  const [details, setDetails] = useState<Details | null>(null);
  const [fault, setFault] = useState<keyof typeof FAULTS | null>(null);

  function load<Module>(loading: Promise<Module>, use: (loaded: Module) => unknown): void {
    setFault(null);
    loading.then(use, () => setFault('load'));
  }
  const save = (): void =>
    load(import('./save-poster'), ({ savePoster }) =>
      savePoster(debrief, new Date(endedAt), download).catch(() => setFault('draw')),
    );
  const toggle = (): void =>
    details ? setDetails(null) : load(import('../debrief/GameDebrief'), setDetails);

  return (
    <>
      <div class="finale-extras">
        <Button size="small" icon={<ImageDown />} onClick={save}>
          {t.finale.savePicture()}
        </Button>
        <Button
          size="small"
          kind="quiet"
          icon={details ? <ChevronUp /> : <ChevronDown />}
          aria-expanded={!!details}
          onClick={toggle}
        >
          {t.finale.details()}
        </Button>
      </div>
      {fault && <Notice alert>{FAULTS[fault]()}</Notice>}
      {details && <details.GameDebrief debrief={debrief} />}
    </>
  );
}

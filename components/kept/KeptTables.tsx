import { ChartColumnIncreasing } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Copy } from '../../engine/kept/stored';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { SheetButton } from '../ui/SheetButton';
import { Details } from './Details';
import { Heading } from './Heading';

function KeptCard({ copy, isMain }: { copy: Copy; isMain: boolean }): JSX.Element {
  const { snapshot, settings, send } = useServices();
  const id = useId();
  const { code, broker, table } = copy;
  return (
    <section class="kept" aria-labelledby={id}>
      <Heading table={table} id={id} />
      <Button
        kind={isMain ? 'primary' : 'plain'}
        aria-describedby={id}
        disabled={snapshot.value.joining}
        onClick={() => send({ type: 'join', name: settings.value.name, code, broker })}
      >
        {t.kept.open()}
      </Button>
    </section>
  );
}

/** At home, the most recently used first. `isMain` gives that one the screen's main button. */
export function KeptTables({ isMain }: { isMain: boolean }): JSX.Element {
  const { keptTables, keptDamaged, setDamagedKeptAside } = useServices();
  const copies = keptTables.value;
  return (
    <>
      {keptDamaged.value && (
        <Notice alert onDismiss={setDamagedKeptAside}>
          {t.kept.damaged()}
        </Notice>
      )}
      {copies.length > 0 && (
        <div class="kept-tables">
          {copies.map((copy, index) => (
            <KeptCard key={copy.code} copy={copy} isMain={isMain && index === 0} />
          ))}
          <SheetButton
            kind="quiet"
            size="small"
            title={t.kept.details()}
            icon={<ChartColumnIncreasing />}
          >
            {copies.map((copy) => (
              <Details key={copy.code} copy={copy} />
            ))}
          </SheetButton>
        </div>
      )}
    </>
  );
}

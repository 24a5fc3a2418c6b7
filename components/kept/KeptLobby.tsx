import { ChartColumnIncreasing } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Table } from '../../engine/room/view';
import { t } from '../../messages';
import { SheetButton } from '../ui/SheetButton';
import { Details } from './Details';
import { Heading } from './Heading';
import { NextChallenge } from './NextChallenge';
import { OutsiderNotice } from './OutsiderNotice';
import { useCopy } from './use-copy';

export function KeptLobby({ table }: { table: Table }): JSX.Element | null {
  const copy = useCopy();
  const id = useId();
  if (!copy) return null;
  return (
    <section class="kept" aria-labelledby={id}>
      <Heading table={copy.table} id={id}>
        <SheetButton
          size="small"
          title={t.kept.details()}
          face={null}
          icon={<ChartColumnIncreasing />}
        >
          <Details copy={copy} />
        </SheetButton>
      </Heading>
      <NextChallenge table={table} kept={copy.table} />
      <OutsiderNotice table={table} />
    </section>
  );
}

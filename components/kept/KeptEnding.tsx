import { BookmarkCheck, BookmarkPlus, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { isNewBest } from '../../engine/kept/progress';
import { MAX_KEPT_TABLES } from '../../engine/kept/stored';
import type { Table } from '../../engine/room/view';
import { t } from '../../messages';
import { formatDate } from '../../messages/formats';
import { keptGameOf } from '../games/kept';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Heading } from './Heading';
import { NameForm } from './NameForm';
import { NextChallenge } from './NextChallenge';
import { OutsiderNotice } from './OutsiderNotice';
import { useCopy } from './use-copy';
import { Weeks } from './Weeks';

function Offer(): JSX.Element {
  const { keptTables } = useServices();
  const [isNaming, setIsNaming] = useState(false);
  const close = (): void => setIsNaming(false);
  if (!isNaming) {
    return (
      <div class="kept-offer">
        <Button icon={<BookmarkPlus />} onClick={() => setIsNaming(true)}>
          {t.kept.keep()}
        </Button>
        <p class="hint">{t.kept.keepWhy()}</p>
      </div>
    );
  }
  if (keptTables.value.length >= MAX_KEPT_TABLES) {
    return (
      <Notice alert onDismiss={close}>
        {t.kept.tooMany({ count: MAX_KEPT_TABLES })}
      </Notice>
    );
  }
  const name = t.kept.suggestedName({ weekday: formatDate(Date.now(), { weekday: 'long' }) });
  return (
    <div class="kept">
      <NameForm name={name} action={t.kept.confirmKeep()} onClose={close} />
      <p class="hint">{t.kept.keepWhere()}</p>
    </div>
  );
}

/** After a game: the offer to keep the table, or how the kept one is doing. */
export function KeptEnding({ table }: { table: Table }): JSX.Element | null {
  const { code } = useServices().snapshot.value;
  const kept = useCopy()?.table;
  const id = useId();
  const result = keptGameOf(table.kind)?.rules.resultOf(table);
  if (!code || !result) return null;
  if (!kept) return <Offer />;
  return (
    <section class="kept" aria-labelledby={id}>
      <Heading table={kept} id={id} />
      {kept.results.length <= 1 && (
        <p class="kept-gain" role="status">
          <BookmarkCheck /> {t.kept.isKept()}
        </p>
      )}
      {isNewBest(kept, result.id) && (
        <p class="kept-gain">
          <Sparkles /> {t.kept.newBest()}
        </p>
      )}
      <Weeks table={kept} kind={table.kind} />
      <NextChallenge table={table} kept={kept} />
      <OutsiderNotice table={table} />
    </section>
  );
}

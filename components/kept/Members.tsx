import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Copy } from '../../engine/kept/stored';
import { membersOf } from '../../engine/kept/table';
import { cleanName } from '../../engine/room/names';
import { t } from '../../messages';
import { shownName } from '../../messages/names';
import { useServices } from '../services';
import { IconButton } from '../ui/Button';
import { Character } from '../ui/Character';
import { Confirm } from './Confirm';
import { dayWords } from './words';

export function Members({ copy }: { copy: Copy }): JSX.Element {
  const { snapshot, send } = useServices();
  const { table, me } = snapshot.value;
  const isHost = table?.hostSeat === me;
  const [asked, setAsked] = useState<string | null>(null);
  const members = membersOf(copy.table);
  return (
    <section class="kept-list">
      <h3 class="eyebrow">{t.kept.members({ count: members.length })}</h3>
      <ul class="roster plain-list">
        {members.map(({ key, name: written, colour, at }) => {
          const name = shownName({ name: cleanName(written) }) || t.common.unknownPlayer();
          return (
            <li key={key}>
              <Character colour={colour} />
              <span class="roster-words">
                <bdi class="clip">{name}</bdi>
                <span class="hint">
                  {key === copy.me ? t.kept.you() : t.kept.lastCame({ date: dayWords(at) })}
                </span>
              </span>
              {isHost && key !== copy.me && asked !== key && (
                <IconButton
                  size="small"
                  label={t.kept.remove({ name })}
                  icon={<X />}
                  onClick={() => setAsked(key)}
                />
              )}
              {asked === key && (
                <Confirm
                  warning={t.kept.removeWarning({ name })}
                  action={t.kept.confirmRemove()}
                  onConfirm={() => send({ type: 'removeMember', key })}
                  onCancel={() => setAsked(null)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {!isHost && members.length > 1 && <p class="hint">{t.kept.removeHow()}</p>}
    </section>
  );
}

import { shownName } from '../../messages/names';
import './newcomers.css';
import { ChevronLeft, DoorOpen, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedNewcomer } from '../../engine/room/host/waiting-room';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button, IconButton } from '../ui/Button';

function Answers({ newcomer, small }: { newcomer: ListedNewcomer; small?: boolean }): JSX.Element {
  const { send } = useServices();
  const { key } = newcomer;
  const name = shownName(newcomer);
  const size = small ? 'small' : undefined;
  return (
    <>
      <Button
        class="fill"
        kind={small ? 'plain' : 'primary'}
        size={size}
        onClick={() => send({ type: 'letIn', key })}
      >
        <span class="let-in">
          {t.admission.letIn({ name, who: (text) => <bdi class="clip">{text}</bdi> })}
        </span>
      </Button>
      <IconButton
        size={size}
        label={t.admission.turnAway({ name })}
        icon={<X />}
        onClick={() => send({ type: 'turnAway', key })}
      />
    </>
  );
}

function List({ newcomers }: { newcomers: ListedNewcomer[] }): JSX.Element {
  return (
    <section class="newcomers-list" aria-labelledby="newcomers">
      <h2 id="newcomers" class="row">
        <DoorOpen size={18} /> {t.admission.waiting({ count: newcomers.length })}
      </h2>
      <ul class="plain-list">
        {newcomers.map((newcomer) => (
          <li key={newcomer.key} class="row">
            <Answers newcomer={newcomer} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** One at a time, over the top bar, so that no card or seat moves. It folds away to free that bar. */
function Strip({ first, count }: { first: ListedNewcomer; count: number }): JSX.Element {
  const [isFolded, setIsFolded] = useState(false);
  const waiting = t.admission.waiting({ count });
  return (
    <section class="newcomers-strip" aria-label={waiting} data-folded={isFolded}>
      <Button
        kind="quiet"
        size="small"
        aria-label={waiting}
        title={waiting}
        aria-expanded={!isFolded}
        icon={isFolded ? <DoorOpen /> : <ChevronLeft />}
        onClick={() => setIsFolded(!isFolded)}
      >
        {(isFolded || count > 1) && count}
      </Button>
      {!isFolded && <Answers key={first.key} newcomer={first} small />}
    </section>
  );
}

/** Who waits to be let in. Only the host's snapshot lists any. */
export function Newcomers(): JSX.Element {
  const { newcomers, table } = useServices().snapshot.value;
  const [first] = newcomers;
  const count = newcomers.length;
  const isInPlay = table?.phase === 'countdown' || table?.phase === 'playing';
  return (
    <>
      <p class="sr-only" aria-live="polite">
        {first && !isInPlay && t.admission.waiting({ count })}
      </p>
      {first &&
        (table?.phase === 'lobby' ? (
          <List newcomers={newcomers} />
        ) : (
          <Strip first={first} count={count} />
        ))}
    </>
  );
}

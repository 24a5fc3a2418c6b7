import { Check, CircleDot, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MindTable, Warmup as WarmupView } from '../../../engine/games/mind/view';
import { t } from '../../../messages';
import { formatList } from '../../../messages/formats';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { CardFace } from '../../ui/CardFace';
import { Countdown } from '../../ui/Countdown';
import { useKey } from '../../ui/keys';
import { useLeadFocus } from '../../ui/lead-focus';
import { useLasted, usePress } from '../../ui/press';
import { nameOf } from '../../ui/words';
import { mindTable } from '../table';
import { WarmupResult } from './WarmupResult';
import './warmup.css';

/** A press that the host hasn't taken by then can be made again. Only the first one counts. */
const ANSWER_MS = 2000;

/** Whether an instant on this document's clock has come. */
function useReached(instant: number | null): boolean {
  const [, redraw] = useState({});
  const leftMs = (instant ?? Infinity) - performance.now();
  useEffect(() => {
    if (instant === null || leftMs <= 0) return;
    const timer = setTimeout(() => redraw({}), instant - performance.now());
    return () => clearTimeout(timer);
  });
  return leftMs <= 0;
}

function Round({ table, warmup }: { table: MindTable; warmup: WarmupView }): JSX.Element {
  const { snapshot, send } = useServices();
  const { run, startAt, seats, options } = table;
  const hasPressed = (seat: number | null): boolean =>
    warmup.presses.some((press) => press.seat === seat);
  const { me } = snapshot.value;
  const [sentAt, setSentAt] = useState<number | null>(null);
  const unanswered = useLasted(sentAt, ANSWER_MS);
  const pressed = hasPressed(me) || (sentAt !== null && !unanswered);
  const started = useReached(startAt);
  const open = started && !pressed;
  function press(at: number): void {
    if (!open || startAt === null || at < startAt) return;
    setSentAt(at);
    send({ type: 'warmupPress', run }, at);
  }
  useKey(' ', press);

  // Who has pressed would be a hint, so it shows only after one's own press.
  const awaited = seats.filter(({ id }) => id !== me && !hasPressed(id)).map(({ name }) => name);
  const status = pressed
    ? awaited.length > 0
      ? t.common.waitingFor({ names: formatList(awaited) })
      : t.practice.waitingForResult()
    : started
      ? t.practice.pressWhenRight({ card: warmup.card })
      : t.practice.everyoneHas({ card: warmup.card });

  return (
    <>
      <div class="warmup-card">
        <CardFace card={warmup.card} />
        <div class="warmup-clock">
          {!started && startAt !== null && (
            <Countdown startAt={startAt} seconds={options.countdownSeconds} />
          )}
        </div>
      </div>
      <p class="warmup-status" role="status">
        {status}
      </p>
      <Button
        data-lead
        data-guard="never"
        kind="primary"
        size="big"
        icon={pressed ? <Check /> : <CircleDot />}
        {...usePress(press, open)}
      >
        {pressed ? t.practice.pressed() : t.practice.now()}
      </Button>
    </>
  );
}

/** The same number for all, one press each, and then how far apart the presses fell. */
export function Warmup(): JSX.Element | null {
  const { snapshot, send } = useServices();
  const { me } = snapshot.value;
  const table = mindTable(snapshot.value.table);
  const root = useLeadFocus<HTMLElement>(`${table?.run}`);
  if (!table?.warmup) return null;
  const { warmup, seats, hostSeat } = table;
  const hosting = me === hostSeat;
  return (
    <section ref={root} class="warmup" aria-label={t.practice.warmUp()}>
      <header>
        <h2>{t.practice.warmUp()}</h2>
        <p class="hint">{t.practice.warmUpHint()}</p>
      </header>
      {warmup.done ? (
        <WarmupResult warmup={warmup} seats={seats} />
      ) : (
        <Round key={`${table.run} ${warmup.card}`} table={table} warmup={warmup} />
      )}
      {hosting && warmup.done && (
        <Button
          kind="primary"
          size="big"
          icon={<RotateCcw />}
          onClick={() => send({ type: 'warmup', on: true })}
        >
          {t.practice.anotherCard()}
        </Button>
      )}
      {hosting ? (
        <Button kind="quiet" onClick={() => send({ type: 'warmup', on: false })}>
          {t.practice.endWarmUp()}
        </Button>
      ) : (
        <p class="hint warmup-foot">
          {warmup.done && t.practice.warmUpWaiting({ name: nameOf(seats, hostSeat) })}
        </p>
      )}
    </section>
  );
}

import { Check, CircleDot, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MindTable, Warmup as WarmupView } from '../../../engine/games/mind/view';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { CardFace } from '../../ui/CardFace';
import { Countdown } from '../../ui/Countdown';
import { useKey } from '../../ui/keys';
import { useLeadFocus } from '../../ui/lead-focus';
import { useLasted, usePress } from '../../ui/press';
import { listWords, nameOf } from '../../ui/words';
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
    ? `Waiting for ${listWords(awaited) || 'the result'}`
    : started
      ? `Your card is ${warmup.card}. Press when it feels right.`
      : `Everyone has ${warmup.card}. Take a breath.`;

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
        {pressed ? 'Pressed' : 'Now'}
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
    <section ref={root} class="warmup" aria-label="Warm-up">
      <header>
        <h2>Warm-up</h2>
        <p class="hint">One card for all, and nothing to lose.</p>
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
          Another card
        </Button>
      )}
      {hosting ? (
        <Button kind="quiet" onClick={() => send({ type: 'warmup', on: false })}>
          End the warm-up
        </Button>
      ) : (
        <p class="hint warmup-foot">
          {warmup.done && `Waiting for ${nameOf(seats, hostSeat)} to go on`}
        </p>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MindSeat, Warmup } from '../../../engine/games/mind/view';
import { t } from '../../../messages';
import { CardFace } from '../../ui/CardFace';
import { nameOf } from '../../ui/words';
import { Chart } from '../debrief/Chart';
import { type Drawing, INK, line, type Size, seatLook, seatMark } from '../debrief/drawing';
import { ShowAnyway, useKnowsSecret } from '../debrief/Secret';
import { timeWords } from '../debrief/words';

/** The least time that a lane spans, so that presses made together look it. */
const LEAST_SPAN_MS = 4000;

/** Before the secret is known, presses are measured from each other and never from the start. */
export function WarmupResult({
  warmup,
  seats,
}: {
  warmup: Warmup;
  seats: MindSeat[];
}): JSX.Element {
  const knowsSecret = useKnowsSecret();
  const whole = useRef<HTMLElement>(null);
  // The button that had the focus has just gone.
  useEffect(() => whole.current?.focus(), []);

  const presses = warmup.presses
    .flatMap(({ seat, afterMs }) => (afterMs === null ? [] : { seat, afterMs }))
    .sort((a, b) => a.afterMs - b.afterMs);
  const firstMs = presses[0]?.afterMs ?? 0;
  const lastMs = presses.at(-1)?.afterMs ?? 0;
  const spanMs = Math.max(LEAST_SPAN_MS, knowsSecret ? lastMs : lastMs - firstMs);
  const fromMs = knowsSecret ? 0 : (firstMs + lastMs - spanMs) / 2;
  const headline =
    presses.length > 1
      ? t.practice.apart({ time: timeWords(lastMs - firstMs) })
      : t.practice.onePress();

  const lane = (seat: number, afterMs: number, { width, height }: Size): Drawing => {
    const x = (ms: number): number => 8 + ((width - 16) * (ms - fromMs)) / spanMs;
    const y = height / 2;
    const band = `M${x(firstMs)} 0H${x(lastMs)}V${height}H${x(firstMs)}z`;
    return [
      { d: band, fill: INK.trail, opacity: 0.22 },
      { ...line({ x: 2, y }, { x: width - 2, y }), weight: 2 },
      ...seatMark(seatLook(seats, seat), { x: x(afterMs), y, size: 15 }),
    ];
  };
  const when = (afterMs: number): string => {
    if (knowsSecret) return timeWords(afterMs);
    return afterMs === firstMs ? t.practice.first() : `+${timeWords(afterMs - firstMs)}`;
  };

  return (
    <section ref={whole} class="box warmup-spread" aria-label={headline} tabIndex={-1}>
      <div class="row">
        <CardFace card={warmup.card} small />
        <h3>{headline}</h3>
      </div>
      <ul class="debrief-paces">
        {presses.map(({ seat, afterMs }) => (
          <li key={seat}>
            <bdi>{nameOf(seats, seat)}</bdi>
            <Chart draw={(size) => lane(seat, afterMs, size)} />
            <span class="muted">{when(afterMs)}</span>
          </li>
        ))}
      </ul>
      {knowsSecret ? (
        <p class="hint">{t.practice.eachWait({ card: warmup.card })}</p>
      ) : (
        <div class="held-back">
          <p class="hint">{t.practice.closerIsBetter()}</p>
          <ShowAnyway />
        </div>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t } from '../../messages';

const BREATH_SECONDS = 6;
/** Each comes on with this many seconds left, as its tick sounds. A numeral would pass for a card. */
const LIGHTS = [3, 2, 1];

interface CountdownProps {
  /** On this document's `performance.now()`. */
  startAt: number;
  seconds: number;
}

/** Whole breaths, the last of which runs out as play starts. Its size is `--countdown-size`. */
export function Countdown({ startAt, seconds }: CountdownProps): JSX.Element {
  const [, redraw] = useState(0);
  const leftMs = startAt - performance.now();
  useEffect(() => {
    if (leftMs <= 1000) return;
    const timer = setTimeout(() => redraw(leftMs), (startAt - performance.now()) % 1000);
    return () => clearTimeout(timer);
  });

  // Fixed once: a running animation would jump if its delay were worked out again.
  const breath = useMemo(
    () => ({
      animationDuration: `${seconds / Math.max(1, Math.round(seconds / BREATH_SECONDS))}s`,
      animationDelay: `${leftMs - seconds * 1000}ms`,
    }),
    [seconds],
  );
  const secondsLeft = Math.min(seconds, Math.max(1, Math.ceil(leftMs / 1000)));
  return (
    <div class="countdown" role="timer" aria-label={t.common.countdown()}>
      <div class="countdown-breath" style={breath} />
      <span class="countdown-lights">
        {LIGHTS.map((at) => (
          <i key={at} class={secondsLeft <= at ? 'on' : undefined} />
        ))}
      </span>
      <span class="sr-only">{secondsLeft}</span>
    </div>
  );
}

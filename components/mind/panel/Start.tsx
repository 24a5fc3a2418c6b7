import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MindTable } from '../../../engine/games/mind/view';
import { t } from '../../../messages';
import { Countdown } from '../../ui/Countdown';
import { useLasted } from '../../ui/press';

const GO_MS = 900;

/** It gives way to the run's first card, whose number it would cover. */
function Go({ startAt, moves }: { startAt: number; moves: number }): JSX.Element | null {
  const isFresh = useMemo(() => performance.now() - startAt < GO_MS, []);
  const movesAtStart = useMemo(() => moves, []);
  if (useLasted('shown', GO_MS) || !isFresh || moves !== movesAtStart) return null;
  return (
    <div class="go" aria-hidden="true">
      <span class="go-ring" />
      <b>{t.panel.go()}</b>
    </div>
  );
}

function Pulse({ startAt, periodMs }: { startAt: number; periodMs: number }): JSX.Element {
  const style = useMemo(
    () => ({
      animationDuration: `${periodMs}ms`,
      animationDelay: `${startAt - performance.now()}ms`,
    }),
    [periodMs],
  );
  return <div class="pulse" style={style} />;
}

/** What counts from a run's shared start: the countdown, "Go!" and the training pulse. */
export function Start({ table }: { table: MindTable }): JSX.Element | null {
  const { phase, startAt, options, game } = table;
  if (startAt === null) return null;
  if (phase === 'countdown')
    return <Countdown startAt={startAt} seconds={options.countdownSeconds} />;
  if (phase !== 'playing') return null;
  return (
    <>
      {options.pulseMs !== null && <Pulse startAt={startAt} periodMs={options.pulseMs} />}
      <Go startAt={startAt} moves={game?.moves.length ?? 0} />
    </>
  );
}

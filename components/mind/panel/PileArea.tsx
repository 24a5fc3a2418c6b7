import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MODES } from '../../../engine/games/mind/rules/modes';
import { Countdown } from '../../ui/Countdown';
import { classes } from '../../ui/classes';
import { Piles } from '../pieces/Piles';
import type { BoardProps } from './props';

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

/** The piles, as large as the room left for them. */
export function PileArea({ table, game, hidden }: BoardProps & { hidden: boolean }): JSX.Element {
  const { phase, startAt, options } = table;
  const counting = phase === 'countdown';
  return (
    <div
      class={classes('pile-area', counting && 'counting', game.moves.length === 0 && 'bare')}
      style={{ '--piles': MODES[game.rules.mode].piles.length }}
      hidden={hidden}
    >
      {phase === 'playing' && startAt !== null && options.pulseMs !== null && (
        <Pulse startAt={startAt} periodMs={options.pulseMs} />
      )}
      <div class="ripples">
        <Piles game={game} />
      </div>
      {counting && startAt !== null && (
        <Countdown startAt={startAt} seconds={options.countdownSeconds} />
      )}
    </div>
  );
}

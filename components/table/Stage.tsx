import './stage.css';
import type { JSX } from 'preact';
import type { LevelRecord } from '../../engine/games/mind/rules/moves';
import { ProblemNotice } from '../frame/ProblemNotice';
import { Waiting } from '../frame/Waiting';
import { Tips } from '../guide/Tips';
import { classes } from '../ui/classes';
import { Ending } from './Ending';
import { Pool } from './Pool';
import { isRunning, type TurningProps } from './props';
import { Recap } from './Recap';
import { Trail } from './Trail';
import { Turning } from './Turning';
import { Verdict } from './Verdict';

interface StageProps extends TurningProps {
  /** The level that has just ended, while it is on show. */
  record: LevelRecord | undefined;
}

/** Whatever takes the piles' place between runs. */
function interlude({ record, turning, ...props }: StageProps): JSX.Element | null {
  if (props.table.phase === 'waiting') return <Waiting table={props.table} />;
  if (turning) return <Turning {...props} reveal={turning} />;
  if (props.game.outcome) return <Ending {...props} />;
  return record ? <Recap {...props} record={record} /> : null;
}

/** The middle of the table. It may scroll between runs, but never in play. */
export function Stage(props: StageProps): JSX.Element {
  const running = isRunning(props.table);
  const instead = interlude(props);
  const judged = !instead && !running && Boolean(props.table.pause?.moves.length);
  return (
    <section
      class={classes('stage', !running && 'paused', judged && 'judged')}
      aria-label="Table"
      tabIndex={running ? undefined : 0}
    >
      {!running && <ProblemNotice />}
      <Pool {...props} hidden={instead !== null} />
      {instead ?? <Trail {...props} />}
      {!instead && !running && <Verdict {...props} />}
      {!props.turning && <Tips />}
    </section>
  );
}

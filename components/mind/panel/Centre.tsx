import './centre.css';
import type { JSX } from 'preact';
import type { LevelRecord } from '../../../engine/games/mind/rules/moves';
import { Tips } from '../../guide/Tips';
import { ProblemNotice } from '../../problems/ProblemNotice';
import { Waiting } from '../../room/Waiting';
import { classes } from '../../ui/classes';
import { Ending } from './Ending';
import { PauseReason } from './PauseReason';
import { PileArea } from './PileArea';
import { PlayedCards } from './PlayedCards';
import { isRunning, type RevealProps } from './props';
import { Recap } from './Recap';
import { RevealCards } from './RevealCards';

interface CentreProps extends RevealProps {
  /** The level that has just ended, while it is on show. */
  record: LevelRecord | undefined;
}

/** Whatever takes the piles' place between runs. */
function interlude({ record, turning, ...props }: CentreProps): JSX.Element | null {
  if (props.table.phase === 'waiting') return <Waiting table={props.table} />;
  if (turning) return <RevealCards {...props} reveal={turning} />;
  if (props.game.outcome) return <Ending {...props} />;
  return record ? <Recap {...props} record={record} /> : null;
}

/** The middle of the table. It may scroll between runs, but never in play. */
export function Centre(props: CentreProps): JSX.Element {
  const running = isRunning(props.table);
  const instead = interlude(props);
  const judged = !instead && !running && Boolean(props.table.pause?.moves.length);
  return (
    <section
      class={classes('centre', !running && 'paused', judged && 'judged')}
      aria-label="Table"
      tabIndex={running ? undefined : 0}
    >
      {!running && <ProblemNotice />}
      <PileArea {...props} hidden={instead !== null} />
      {instead ?? <PlayedCards {...props} />}
      {!instead && !running && <PauseReason {...props} />}
      {!props.turning && <Tips />}
    </section>
  );
}

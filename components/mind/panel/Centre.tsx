import './centre.css';
import { Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { Tips } from '../../guide/Tips';
import { ProblemNotice } from '../../problems/ProblemNotice';
import { Waiting } from '../../room/Waiting';
import { classes } from '../../ui/classes';
import { nextGameStatus } from '../status';
import { isRunning } from '../table';
import { Ending } from './Ending';
import { PauseReason } from './PauseReason';
import { PileArea } from './PileArea';
import { PlayedCards } from './PlayedCards';
import type { BoardProps } from './props';
import { Recap } from './Recap';
import { RevealCards } from './RevealCards';

function NextGame({ table }: BoardProps): JSX.Element {
  const { title, detail } = nextGameStatus(table);
  return (
    <div class="verdict waiting">
      <h2 class="verdict-title">
        <Hourglass />
        {title}
      </h2>
      <p class="hint verdict-words">{detail}</p>
    </div>
  );
}

/** Whatever takes the piles' place between runs. */
function interlude(props: BoardProps): JSX.Element | null {
  const { table, game, record, reveal, controls } = props;
  if (table.phase === 'waiting') return <Waiting table={table} inPlay />;
  if (controls.main === 'stay') return <NextGame {...props} />;
  if (reveal) return <RevealCards {...props} reveal={reveal} />;
  if (game.outcome) return <Ending {...props} />;
  return record ? <Recap {...props} record={record} /> : null;
}

/** The middle of the table. It may scroll between runs, but never in play. */
export function Centre(props: BoardProps): JSX.Element {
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
      {!props.reveal && props.controls.main !== 'stay' && <Tips />}
    </section>
  );
}

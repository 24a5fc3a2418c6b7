import type { JSX } from 'preact';
import { t } from '../../../messages';
import { ProblemNotice } from '../../problems/ProblemNotice';
import { AwaitingOthers } from '../../table/AwaitingOthers';
import { Piles } from '../pieces/Piles';
import { nextGameStatus } from '../status';
import { Ending } from './Ending';
import type { BoardProps } from './props';
import { WaitingInPlay } from './WaitingInPlay';

function content(props: BoardProps): JSX.Element {
  if (props.table.phase === 'waiting') return <WaitingInPlay table={props.table} />;
  return props.controls.main === 'stay' ? (
    <AwaitingOthers {...nextGameStatus(props.table)} />
  ) : (
    <Ending {...props} />
  );
}

/** What takes the table's place once the game is over. */
export function Centre(props: BoardProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="centre" aria-label={t.panel.table()} tabIndex={0}>
      <ProblemNotice />
      <div hidden>
        <Piles game={props.game} />
      </div>
      {content(props)}
    </section>
  );
}

import { Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../messages';
import { ProblemNotice } from '../../problems/ProblemNotice';
import { Piles } from '../pieces/Piles';
import { nextGameStatus } from '../status';
import { Ending } from './Ending';
import type { BoardProps } from './props';
import { WaitingInPlay } from './WaitingInPlay';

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

function content(props: BoardProps): JSX.Element {
  if (props.table.phase === 'waiting') return <WaitingInPlay table={props.table} />;
  return props.controls.main === 'stay' ? <NextGame {...props} /> : <Ending {...props} />;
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

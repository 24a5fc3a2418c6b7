import { EyeOff, RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../messages';
import { sentences } from '../../../messages/formats';
import { isHostGone } from '../../room/seats';
import { absenceWords } from '../../room/status';
import { MissingPlayer, Waiting } from '../../room/Waiting';
import { useIsHost, useServices } from '../../services';
import { Button } from '../../ui/Button';
import { Celebration } from '../finale/Celebration';
import { missingAtEnding, voteStatus, watchingWords } from '../status';
import { BackToLobby } from './BackToLobby';
import { Forgive } from './Forgive';
import type { BoardProps } from './props';

/** An open Forgive vote, and who is holding up that or the next game. */
function Awaited({ table }: BoardProps): JSX.Element {
  const vote = voteStatus(table, 'forgive');
  const missing = missingAtEnding(table);
  return (
    <div>
      <p class="hint verdict-words" role="status">
        {vote && <b>{vote.title}</b>} {sentences(vote?.detail, ...missing.map(absenceWords))}
      </p>
      {missing.map((seat) => (
        <MissingPlayer key={seat.id} table={table} seat={seat} inPlay={false} />
      ))}
    </div>
  );
}

export function EndingActions(props: BoardProps): JSX.Element {
  const { table, controls } = props;
  const { playAgain, playOnBlind, stay } = controls;
  const { send } = useServices();
  const isHost = useIsHost(table);
  if (isHostGone(table)) {
    return (
      <div class="ending-actions">
        <Waiting table={table} />
      </div>
    );
  }
  return (
    <div class="ending-actions">
      {props.game.outcome === 'won' && <Celebration />}
      <Awaited {...props} />
      {!controls.seat && <p class="muted">{watchingWords(props)}</p>}
      {playAgain && (
        <Button kind="primary" size="big" icon={<RotateCcw />} onClick={() => send(playAgain)}>
          {t.panel.playAgain()}
        </Button>
      )}
      {stay && (
        <Button icon={<Undo2 />} onClick={() => send(stay)}>
          {t.panel.backToResult()}
        </Button>
      )}
      <div class="row wrap">
        {playOnBlind && (
          <Button kind="quiet" size="small" icon={<EyeOff />} onClick={() => send(playOnBlind)}>
            {t.panel.playOnBlind()}
          </Button>
        )}
        <Forgive {...props} />
        {isHost && <BackToLobby table={table} />}
      </div>
    </div>
  );
}

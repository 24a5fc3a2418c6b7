import './prompt.css';
import { Sparkles, UserPlus, X, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../messages';
import { sentences } from '../../../messages/formats';
import { watchersOf } from '../../room/seats';
import { useIsHost, useServices } from '../../services';
import { Button, IconButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { whoWords } from '../../ui/words';
import { Token } from '../pieces/Tokens';
import { faceDownNote, playStatus, promptWords, voteStatus } from '../status';
import { Forgive } from './Forgive';
import type { BoardProps } from './props';

/** One line, of fixed height, so that nothing shifts in play. */
export function Prompt(props: BoardProps): JSX.Element {
  const { table, game, controls, moment } = props;
  const { seat, declineStar } = controls;
  const { send } = useServices();
  const isHost = useIsHost(table);
  const star = !table.settling && voteStatus(table, 'star');
  if (star) {
    return (
      <div class="prompt vote">
        <Token kind="star" />
        <p>{sentences(star.title, star.detail)}</p>
        {declineStar && (
          <IconButton
            kind="plain"
            size="small"
            label={t.panel.decline()}
            icon={<X />}
            onClick={() => send(declineStar)}
          />
        )}
      </div>
    );
  }
  if (table.phase === 'playing') {
    const { detail, tone } = playStatus(table, game);
    return (
      <div class={classes('prompt', tone && 'cheer')}>
        <p>
          {tone && (tone === 'close' ? <Zap size={16} /> : <Sparkles size={16} />)}
          {detail}
        </p>
      </div>
    );
  }
  const isPaused = table.phase === 'focus' && !table.settling;
  const canDealIn = isPaused && isHost && game.canDealIn;
  const forgiving = voteStatus(table, 'forgive');
  // The Ready button says it already.
  const isIdle = isPaused && (moment !== null || (seat?.ready === false && !faceDownNote(game)));
  return (
    <div class="prompt">
      <p>
        {forgiving?.detail ??
          (canDealIn
            ? t.panel.watchers({ names: whoWords(watchersOf(table)) })
            : !isIdle && promptWords(props))}
      </p>
      <Forgive {...props} />
      {canDealIn && (
        <Button size="small" icon={<UserPlus />} onClick={() => send({ type: 'dealIn' })}>
          {t.panel.dealIn()}
        </Button>
      )}
    </div>
  );
}

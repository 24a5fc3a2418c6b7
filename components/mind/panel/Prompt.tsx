import './prompt.css';
import { Sparkles, UserPlus, X, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../messages';
import { sentences } from '../../../messages/formats';
import { nextToPlay } from '../../room/seats';
import { useIsHost, useServices } from '../../services';
import { Button, IconButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { whoWords } from '../../ui/words';
import { holdupWords } from '../holdup';
import { Token } from '../pieces/Tokens';
import { faceDownNote, playStatus, promptWords, voteStatus } from '../status';
import { Forgive } from './Forgive';
import { GoOn, HoldupLine } from './Holdup';
import type { BoardProps } from './props';

/** One line, of fixed height, so that nothing shifts in play. */
export function Prompt(props: BoardProps): JSX.Element {
  const { table, game, controls, moment } = props;
  const { seat, declineStar } = controls;
  const { send } = useServices();
  const isHost = useIsHost(table);
  const star = !table.settling && voteStatus(table, 'star');
  const holdup = holdupWords(table, props.me);
  const isTimed = typeof table.holdup?.secondsLeft === 'number';
  // A few raised hands don't hide a wait for Ready.
  if (star && (!holdup || table.holdup?.awaits === 'star')) {
    return (
      <div class="prompt vote">
        <Token kind="star" />
        <p>{isTimed ? holdup : sentences(star.title, star.detail)}</p>
        <GoOn {...props} isIcon />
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
  if (holdup) return <HoldupLine {...props} />;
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
            ? t.panel.watchers({ names: whoWords(nextToPlay(table)) })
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

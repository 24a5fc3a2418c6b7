import './prompt.css';
import { UserPlus, X, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { isOnPile } from '../../../engine/games/mind/rules/moves';
import type { MindSeat } from '../../../engine/games/mind/view';
import { playersOf, watchersOf } from '../../room/seats';
import { useIsHost, useServices } from '../../services';
import { Button, IconButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { closeCallWords, nameOf, PILE_NAMES, seatOf, whoWords } from '../../ui/words';
import { Token } from '../pieces/Tokens';
import { Forgive } from './Forgive';
import type { BoardProps } from './props';

/** Which of Extreme's piles go face down at this level. */
function extremeWords({ rules, faceDown }: BoardProps['game']): string | null {
  if (rules.mode !== 'extreme' || faceDown.length === 0) return null;
  if (faceDown.length > 1) return 'Both piles go face down';
  return `The ${PILE_NAMES[faceDown[0] ?? 'up']} pile goes face down`;
}

/** What the table is waiting for, or the news of the moment. */
function statusWords({ table, game, me }: BoardProps): string {
  const players = playersOf(table);
  const mine = seatOf(players, me);
  const choosers = players.filter((seat) => seat.choosing);
  if (mine?.choosing) return 'Pick the card that the star takes';
  if (choosers.length) return `Waiting for ${whoWords(choosers)} to pick`;
  if (table.settling) return 'Waiting for cards on their way';
  if (table.phase === 'countdown') return extremeWords(game) ?? 'Breathe together';
  if (table.phase === 'focus') {
    if (mine && !mine.ready) return extremeWords(game) ?? 'Ready when you are';
    return `Waiting for ${whoWords(players.filter((seat) => !seat.ready)) || 'the others'}`;
  }
  const last = game.moves.findLast(isOnPile);
  return table.phase === 'playing' && last ? `${nameOf(table.seats, last.seat)} played` : '';
}

function StarVote({ table, me, raised }: BoardProps & { raised: MindSeat[] }): JSX.Element {
  const { send } = useServices();
  const players = playersOf(table);
  const mine = seatOf(players, me);
  return (
    <div class="prompt vote">
      <Token kind="star" />
      <p>
        {mine?.star
          ? `Waiting for ${whoWords(players.filter((seat) => !seat.star))} to agree`
          : `${whoWords(raised)} ${raised.length === 1 ? 'wants' : 'want'} a star`}
      </p>
      {mine && !mine.star && (
        <IconButton
          kind="plain"
          size="small"
          label="Decline"
          icon={<X />}
          onClick={() => send({ type: 'star', run: table.run, vote: 'decline' })}
        />
      )}
    </div>
  );
}

/** One line under the piles, of fixed height, so that nothing shifts in play. */
export function Prompt(props: BoardProps): JSX.Element {
  const { table, game, me } = props;
  const { send } = useServices();
  const isHost = useIsHost(table);
  const raised = table.seats.filter((seat) => seat.star);
  if (raised.length && !table.settling) return <StarVote {...props} raised={raised} />;

  const close = game.moves.slice(-2).find((move) => move.closeMs !== undefined);
  if (close && table.phase === 'playing') {
    return (
      <div class="prompt close-call">
        <Zap size={16} />
        <p>{closeCallWords(close)}</p>
      </div>
    );
  }
  const resting = table.phase === 'focus' && !table.settling;
  const dealIn = isHost && game.canDealIn;
  const idle = resting && seatOf(playersOf(table), me)?.ready === false && !extremeWords(game);
  return (
    <div class={classes('prompt', idle && 'idle')}>
      <p>{resting && dealIn ? `Watching: ${whoWords(watchersOf(table))}` : statusWords(props)}</p>
      {resting && <Forgive {...props} />}
      {resting && dealIn && (
        <Button size="small" icon={<UserPlus />} onClick={() => send({ type: 'dealIn' })}>
          Deal in
        </Button>
      )}
    </div>
  );
}

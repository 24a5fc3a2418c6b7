import { EyeOff, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { pileOf } from '../../engine/rules/cards';
import { canPlayOnBlind } from '../../engine/rules/score';
import { GameDebrief } from '../debrief/GameDebrief';
import { Waiting } from '../frame/Waiting';
import { useIsHost, useShell } from '../shell';
import { Button } from '../ui/Button';
import { CardFace } from '../ui/CardFace';
import { classes } from '../ui/classes';
import { arrowFor } from '../ui/Piles';
import { READY_GUARD_MS, useLasted } from '../ui/press';
import { SeatMark } from '../ui/SeatMark';
import { BrokenLife, Token } from '../ui/Tokens';
import { cardWords, count, nameOf, seatOf, type Words } from '../ui/words';
import { heldCardData } from './Hand';
import { Forgive } from './Prompt';
import type { TableProps } from './props';
import { TurnedPiles } from './Recap';
import { Verdict } from './Verdict';

export function endingWords({ outcome, level, lives, rules }: TableProps['game']): Words {
  return outcome === 'won'
    ? {
        title: 'You won, as one',
        detail: `Level ${level} complete, with ${count(lives, 'life', 'lives')} left.`,
      }
    : { title: 'Out of lives', detail: `You reached level ${level} of ${rules.lastLevel}.` };
}

function Leftover({ table: { seats }, game, me }: TableProps): JSX.Element | null {
  const held = game.leftover.filter(({ cards }) => cards.length > 0);
  const { mode } = game.rules;
  if (held.length === 0) return null;
  return (
    <section class="leftover box">
      <h3 class="eyebrow">Still held</h3>
      {held.map(({ seat, cards }) => (
        <div key={seat} class="leftover-hand">
          <p class="row">
            <SeatMark colour={seatOf(seats, seat)?.colour ?? 0} />
            <bdi class="clip">{nameOf(seats, seat)}</bdi>
          </p>
          {cards.map((card) => (
            <span
              key={card}
              role="img"
              aria-label={cardWords(card, mode)}
              {...(seat === me && heldCardData(card, mode, false))}
            >
              <CardFace card={card} arrow={arrowFor(mode, pileOf(card))} small />
            </span>
          ))}
        </div>
      ))}
    </section>
  );
}

export function Ending(props: TableProps): JSX.Element {
  const { game } = props;
  const won = game.outcome === 'won';
  const { title, detail } = endingWords(game);
  const record = game.levels.at(-1);
  return (
    <div class={classes('ending', game.outcome)}>
      <header>
        <div class="ending-emblem ripples">
          {won ? [0, 1, 2].map((star) => <Token key={star} kind="star" />) : <BrokenLife />}
        </div>
        <h2 class="ending-title">{title}</h2>
        <p class="muted">{detail}</p>
      </header>
      <Verdict {...props} />
      {record?.level === game.level && <TurnedPiles {...props} record={record} />}
      <Leftover {...props} />
      <GameDebrief game={game} seats={props.table.seats} />
    </div>
  );
}

export function EndingActions(props: TableProps & { turning: boolean }): JSX.Element {
  const { table, game } = props;
  const { send } = useShell();
  const isHost = useIsHost(table);
  const { run } = table;
  // These appear under a finger that may still be tapping.
  const disabled = !useLasted(run, READY_GUARD_MS);
  const sequel = canPlayOnBlind(game);
  if (seatOf(table.seats, table.hostSeat)?.presence === 'offline') {
    return (
      <div class="ending-actions">
        <Waiting table={table} />
      </div>
    );
  }
  if (seatOf(table.seats, props.me)?.watching) {
    return <p class="ending-actions muted">You’ll be dealt in if the others play again.</p>;
  }
  return (
    <div class="ending-actions">
      {sequel && (
        <Button
          kind="primary"
          icon={<EyeOff />}
          disabled={disabled}
          onClick={() => send({ type: 'playOnBlind', run })}
        >
          Play on blind
        </Button>
      )}
      <Button
        kind={sequel ? 'plain' : 'primary'}
        icon={<RotateCcw />}
        disabled={disabled}
        onClick={() => send({ type: 'playAgain', run })}
      >
        Play again
      </Button>
      <div class="row wrap">
        {!props.turning && <Forgive {...props} />}
        {isHost && (
          <Button
            kind="quiet"
            size="small"
            disabled={disabled}
            onClick={() => send({ type: 'toLobby' })}
          >
            Back to the lobby
          </Button>
        )}
      </div>
    </div>
  );
}

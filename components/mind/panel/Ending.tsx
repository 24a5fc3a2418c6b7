import type { JSX } from 'preact';
import { pileOf } from '../../../engine/games/mind/rules/cards';
import { GameDebrief } from '../../debrief/GameDebrief';
import { CardFace } from '../../ui/CardFace';
import { classes } from '../../ui/classes';
import { SeatMark } from '../../ui/SeatMark';
import { nameOf, seatOf } from '../../ui/words';
import { arrowFor } from '../pieces/Piles';
import { BrokenLife, Token } from '../pieces/Tokens';
import { cardWords, endingWords } from '../words';
import { heldCardData } from './Hand';
import { PauseReason } from './PauseReason';
import type { BoardProps } from './props';
import { TurnedPiles } from './Recap';

function Leftover({ table: { seats }, game, me }: BoardProps): JSX.Element | null {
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

export function Ending(props: BoardProps): JSX.Element {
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
      <PauseReason {...props} />
      {record?.level === game.level && <TurnedPiles {...props} record={record} />}
      <Leftover {...props} />
      <GameDebrief game={game} seats={props.table.seats} />
    </div>
  );
}

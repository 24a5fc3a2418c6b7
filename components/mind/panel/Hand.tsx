import './hand.css';
import { Check, Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  type Card,
  faceOf,
  nextCard,
  type Pile,
  pileOf,
} from '../../../engine/games/mind/rules/cards';
import { MODES, type Mode } from '../../../engine/games/mind/rules/modes';
import { useServices } from '../../services';
import { CardFace } from '../../ui/CardFace';
import { classes } from '../../ui/classes';
import { useCallShortcut, useKey } from '../../ui/keys';
import { useHidden } from '../../ui/peek';
import { type PlayGuard, usePlayGuard, usePress } from '../../ui/press';
import { cardWords, pauseWords, seatOf } from '../../ui/words';
import { arrowFor } from '../pieces/Piles';
import { Token } from '../pieces/Tokens';
import { type BoardProps, isRunning } from './props';

/** Between runs, a hand of this many cards lies in one row. */
const ONE_ROW = 7;

export function heldCardData(card: Card, mode: Mode, hidden: boolean): Record<string, unknown> {
  const shown = { 'data-value': faceOf(card), 'data-pile': arrowFor(mode, pileOf(card)) };
  return { 'data-testid': 'hand-card', ...(hidden ? {} : shown) };
}

interface NextCardProps extends BoardProps {
  pile: Pile;
  card: Card;
  guard: PlayGuard;
  /** No other card could be meant, so Space plays this one. */
  only: boolean;
}

/** The card that would go on a pile: a Play button, or after a star in Extreme a discard. */
function NextCard({ table, game, me, pile, card, guard, only }: NextCardProps): JSX.Element {
  const { send } = useServices();
  const hidden = useHidden();
  const { run, phase } = table;
  const { mode } = game.rules;
  const arrow = arrowFor(mode, pile);
  const choosing = seatOf(table.seats, me)?.choosing === true;
  const live = choosing || (phase === 'playing' && !table.settling);

  function press(at: number): void {
    if (!live || !guard.admit(at)) return;
    send(choosing ? { type: 'discard', run, pile } : { type: 'play', run, card }, at);
  }
  useKey(only && isRunning(table) ? ' ' : null, press);
  useKey(arrow && live ? `arrow${arrow}` : null, press);
  useCallShortcut(isRunning(table) ? [pile] : [], press);

  const name = hidden ? `your card ${arrow ?? ''}`.trim() : cardWords(card, mode);
  return (
    <button
      type="button"
      data-guard="never"
      class={classes('next-card', live && 'live')}
      aria-label={`${choosing ? 'Discard' : 'Play'} ${name}`}
      data-lead={(!arrow && isRunning(table)) || undefined}
      {...heldCardData(card, mode, hidden)}
      {...usePress(press, live && !guard.guarded)}
    >
      <CardFace card={hidden ? null : card} arrow={arrow} />
      {choosing && <Token kind="star" />}
    </button>
  );
}

function LaterCards({ cards, mode }: { cards: Card[]; mode: Mode }): JSX.Element {
  const hidden = useHidden();

  return (
    <div class="later-cards">
      {cards.map((card) => (
        <span
          key={card}
          role="img"
          aria-label={hidden ? 'A hidden card' : cardWords(card, mode)}
          {...heldCardData(card, mode, hidden)}
        >
          <CardFace
            card={hidden ? null : card}
            arrow={hidden ? undefined : arrowFor(mode, pileOf(card))}
            small
          />
        </span>
      ))}
    </div>
  );
}

export function Hand(props: BoardProps): JSX.Element {
  const { table, game, me, hand } = props;
  const guard = usePlayGuard();
  const { mode } = game.rules;
  const { piles } = MODES[mode];
  const next = piles.map((pile) => nextCard(hand, pile));
  const only = next.filter(Boolean).length === 1;
  const later = piles.flatMap((pile) => hand.filter((card) => pileOf(card) === pile).slice(1));

  // Counted as a run starts: every card keeps its place as those before it go.
  const running = isRunning(table);
  const dealt = useMemo(() => later.length, [running && table.run]);
  const places = running ? Math.max(dealt, later.length) : later.length;
  const seat = seatOf(table.seats, me);
  const news = game.levels.length > 0 || pauseWords(table) !== null || table.phase === 'waiting';
  const resting = !running && !seat?.choosing && news;

  if (seat?.watching) {
    return (
      <section class="hand hand-watching muted" aria-label="Your hand">
        <Eye size={28} />
        <p>You’re watching until the next deal.</p>
      </section>
    );
  }
  return (
    <section
      class={classes(
        'hand',
        resting && 'resting',
        resting && places + piles.length <= ONE_ROW && 'one-row',
      )}
      style={{ '--piles': piles.length, '--places': places }}
      aria-label="Your hand"
    >
      <div class="next-cards">
        {piles.map((pile, index) => {
          const card = next[index];
          return card ? (
            <NextCard key={pile} {...props} pile={pile} card={card} guard={guard} only={only} />
          ) : (
            <div key={pile} class="no-card" role="img" aria-label="No card left">
              <CardFace card={null} arrow={arrowFor(mode, pile)} slot />
              <Check />
            </div>
          );
        })}
      </div>
      {places > 0 && <LaterCards cards={later} mode={mode} />}
    </section>
  );
}

import './hand.css';
import { useComputed } from '@preact/signals';
import { Ban, Check, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { playsThisTurn, topsOf } from '../../../engine/games/the-game/rules/board';
import { isBackwards, placementsOf, type Tops } from '../../../engine/games/the-game/rules/piles';
import { sorted } from '../../../engine/games/the-game/rules/position';
import { t } from '../../../messages';
import { WatchChoice } from '../../room/WatchChoice';
import { CardFace } from '../../ui/CardFace';
import { classes } from '../../ui/classes';
import { useKey } from '../../ui/keys';
import { memo } from '../../ui/memo';
import { useHidden } from '../../ui/peek';
import { dragCard } from './drag';
import type { Picker } from './picker';
import type { BoardProps } from './props';

const NOTES = {
  trick: { Icon: Undo2, words: t.theGame.hasTrick },
  nowhere: { Icon: Ban, words: t.theGame.fitsNowhere },
};
type Note = keyof typeof NOTES;

function noteOn(card: number, tops: Tops): Note | null {
  const [best] = placementsOf(tops, [card]);
  if (!best) return 'nowhere';
  return isBackwards(tops, best) ? 'trick' : null;
}

/** In a narrow panel a hand lies in two rows, unless four across hold it all. */
const columnsFor = (handSize: number): number =>
  handSize > 4 ? Math.ceil(handSize / 2) : handSize;

/** How many places a card lies from the middle of its row: in two rows, and in one. */
function fanned(position: number, dealt: number, columns: number): Record<string, number> {
  const rowStart = position - (position % columns);
  const rowLength = Math.min(columns, dealt - rowStart);
  return {
    '--position': position,
    '--in-two-rows': position - rowStart - (rowLength - 1) / 2,
    '--in-one-row': position - (dealt - 1) / 2,
  };
}

interface HeldCardProps {
  card: number;
  position: number;
  /** How many places the hand has. */
  dealt: number;
  columns: number;
  note: Note | null;
  isHidden: boolean;
  /** The coach has named it. */
  isTaught: boolean;
  /** It has come from the draw pile, and not back from the table. */
  isDrawn: boolean;
  picker: Picker;
}

const HeldCard = memo((props: HeldCardProps): JSX.Element => {
  const { card, position, dealt, columns, note, isHidden, isTaught, isDrawn, picker } = props;
  const isPicked = useComputed(() => picker.card.value === card).value;
  const { Icon, words } = note ? NOTES[note] : { Icon: null, words: null };
  return (
    <button
      type="button"
      class={classes('held-card', isTaught && 'taught', isDrawn && 'just-drawn')}
      style={fanned(position, dealt, columns)}
      data-guard="never"
      data-position={position}
      data-testid="hand-card"
      data-value={isHidden ? undefined : card}
      aria-label={
        isHidden ? t.theGame.hiddenCard({ position: position + 1 }) : t.theGame.card({ card })
      }
      aria-pressed={isPicked}
      title={words?.()}
      // A second press keeps it picked, so that a double click counts once.
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        picker.pick(card);
        dragCard(event, picker.playOn);
      }}
      onClick={({ detail }) => detail === 0 && picker.pick(card)}
    >
      <CardFace card={isHidden ? null : card} />
      {Icon && (
        <span class={classes('held-note', note)}>
          <Icon />
        </span>
      )}
    </button>
  );
});

/** The cards of the latest draw, but for those that have been on the table since. */
function useDrawn(places: number[], played: number[]): number[] {
  const memory = useRef({ places: [] as number[], drawn: [] as number[] }).current;
  const fresh = places.filter((card) => !memory.places.includes(card));
  memory.places = places;
  memory.drawn = (fresh.length > 0 ? fresh : memory.drawn).filter((card) => !played.includes(card));
  return memory.drawn;
}

function Cards({ board, me, hand, picker, lesson }: BoardProps): JSX.Element {
  const isHidden = useHidden();
  const root = useRef<HTMLElement>(null);
  const tops = topsOf(board);
  // A card that is played leaves its place empty until the turn ends, so none moves under a finger.
  const played = playsThisTurn(board).flatMap(({ seat, card }) => (seat === me ? card : []));
  const places = sorted([...new Set([...hand, ...played])]);
  const drawn = useDrawn(places, played);

  function step(by: 1 | -1): void {
    const from = hand.indexOf(picker.card.peek() ?? 0);
    const card = hand.at(from < 0 ? Math.min(0, by) : (from + by) % hand.length);
    if (card === undefined) return;
    picker.pick(card);
    root.current?.querySelector<HTMLElement>(`[data-position="${places.indexOf(card)}"]`)?.focus();
  }
  useKey('arrowright', () => step(1));
  useKey('arrowleft', () => step(-1));
  useKey('escape', () => picker.pick(null));

  return (
    <section ref={root} class="held own-cards" aria-label={t.panel.yourHand()}>
      <div
        class="held-cards"
        style={{
          '--dealt': board.handSize,
          '--columns': columnsFor(board.handSize),
          '--rows': board.handSize > 4 ? 2 : 1,
        }}
      >
        {places.map((card, position) =>
          hand.includes(card) ? (
            <HeldCard
              key={card}
              card={card}
              position={position}
              dealt={places.length}
              columns={columnsFor(board.handSize)}
              note={isHidden ? null : noteOn(card, tops)}
              isHidden={isHidden}
              isTaught={!!lesson && 'card' in lesson && lesson.card === card}
              isDrawn={drawn.includes(card)}
              picker={picker}
            />
          ) : (
            <CardFace key={`gap ${card}`} card={null} slot />
          ),
        )}
      </div>
    </section>
  );
}

export function Hand(props: BoardProps): JSX.Element {
  const { table, controls, hand, board } = props;
  if (controls.isPlayer && (hand.length > 0 || board.drawPile > 0)) return <Cards {...props} />;
  return (
    <section class="held held-none" aria-label={t.panel.yourHand()}>
      {controls.isPlayer && <Check />}
      {controls.isPlayer && <b>{t.theGame.done()}</b>}
      <p class="hint">{controls.isPlayer ? t.theGame.doneDetail() : t.mind.watching()}</p>
      {!controls.isPlayer && <WatchChoice table={table} />}
    </section>
  );
}

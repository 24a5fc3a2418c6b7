import { ArrowBigDown, Ban, Hand, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { BACKWARDS, PILES, type Pile } from '../../../engine/games/the-game/rules/piles';
import { keyNameOf } from '../../../engine/shortcuts';
import { t } from '../../../messages';
import { formatNumber } from '../../../messages/formats';
import { Character } from '../../ui/Character';
import { classes } from '../../ui/classes';
import { isShortcut, useKeyDown } from '../../ui/keys';
import { memo } from '../../ui/memo';
import { usePress } from '../../ui/press';
import { PileCard } from '../pieces/PileCard';
import { pileName } from '../words';
import { type Effect, effectWords } from './effect';
import type { Picker } from './picker';

const STRONGEST = 3;

/** By the key's place, since some layouts need Shift for a digit. */
function usePileKey(pile: Pile, withShift: boolean, onPress: (at: number) => void): void {
  useKeyDown(
    (event) =>
      event.code.replace(/^(Digit|Numpad)/, '') === String(PILES.indexOf(pile) + 1) &&
      event.shiftKey === withShift &&
      isShortcut(event, keyNameOf(event)),
    onPress,
  );
}

interface StackProps {
  pile: Pile;
  top: number;
  /** The number that the top card covered, and how many cards lie there. */
  under: number | null;
  size: number;
  /** The colour of whoever played the top card, while that is news. */
  owner: number | null;
  /** Where that player sits: from -1 to 1 along the far side, or null for this player. */
  from: number | null;
  isTrick: boolean;
}

const Stack = memo(({ pile, top, under, size, owner, from, isTrick }: StackProps): JSX.Element => {
  // A card that a take-back uncovers was there all along.
  const seen = useRef({ size, hasLanded: false }).current;
  if (size !== seen.size) Object.assign(seen, { size, hasLanded: size > seen.size });
  return (
    <span class="pile" style={{ '--from-x': from ?? 0, '--from-y': from === null ? 1 : -1 }}>
      {under !== null && <PileCard pile={pile} card={under} class={size > 1 ? 'covered' : ''} />}
      <PileCard key={top} pile={pile} card={top} class={seen.hasLanded ? 'landed' : ''} />
      {owner !== null && <Character class="pile-owner" colour={owner} />}
      {isTrick && seen.hasLanded && (
        <b key={`cheer ${top}`} class="ten-back">
          {t.theGame.tenBack()}
        </b>
      )}
    </span>
  );
});

function Jump({ jump, isBest }: { jump: Effect; isBest: boolean }): JSX.Element {
  if (jump === 'noFit') {
    return (
      <span class="jump no-fit">
        <Ban />
      </span>
    );
  }
  const isTrick = jump === -BACKWARDS;
  return (
    <span class={classes('jump', isTrick ? 'trick' : isBest && 'best')}>
      {isTrick && <Undo2 />}
      {formatNumber(Math.abs(jump), { signDisplay: isTrick ? 'never' : 'always' })}
    </span>
  );
}

interface PileButtonProps extends StackProps {
  /** What the picked card would do here. Null with none picked, or with the hand hidden. */
  jump: Effect | null;
  isBest: boolean;
  isTaught: boolean;
  /** The marks on it, in words. */
  marks: string;
  picker: Picker;
}

export const PileButton = memo((props: PileButtonProps): JSX.Element => {
  const { jump, isBest, isTaught, marks, picker, ...stack } = props;
  const { pile, top } = stack;
  const id = useId();
  const play = (at: number): void => picker.playOn(pile, at);
  usePileKey(pile, false, play);
  return (
    <div class={classes('pile-face', jump !== null && (jump === 'noFit' ? 'shut' : 'fitting'))}>
      <div aria-hidden="true">
        <Stack {...stack} />
        {jump !== null && <Jump jump={jump} isBest={isBest} />}
      </div>
      {/* Over the picture, whose covered card and jump are no part of its name. */}
      <button
        type="button"
        class="pile-button"
        data-guard="never"
        data-testid={`pile-${pile}`}
        data-value={top}
        aria-label={t.theGame.pile({ pile: pileName(pile), top })}
        aria-describedby={id}
        title={marks || undefined}
        {...usePress(play)}
      >
        {isTaught && <ArrowBigDown class="coach-arrow" />}
      </button>
      <span id={id} hidden>
        {jump !== null && effectWords(jump)} {marks}
      </span>
    </div>
  );
});

interface MarkButtonProps {
  pile: Pile;
  strength: number;
  isTaught: boolean;
  onMark(pile: Pile, strength: number): void;
}

/** Each press asks more strongly, and the fourth takes the mark off. */
export const MarkButton = memo((props: MarkButtonProps): JSX.Element => {
  const { pile, strength, isTaught, onMark } = props;
  const id = useId();
  const raise = (): void => onMark(pile, (strength + 1) % (STRONGEST + 1));
  usePileKey(pile, true, raise);
  return (
    <button
      type="button"
      class={classes('mark-button', isTaught && 'taught')}
      data-guard="repeatable"
      data-strength={strength}
      aria-label={t.theGame.mark({ pile: pileName(pile) })}
      aria-describedby={id}
      title={t.theGame.markHint()}
      onClick={raise}
    >
      <Hand />
      {strength > 0 && <b>{'!'.repeat(strength)}</b>}
      <span id={id} hidden>
        {t.theGame.ownMark({ strength: String(strength) })}
      </span>
    </button>
  );
});

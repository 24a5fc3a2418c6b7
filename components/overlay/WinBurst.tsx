import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../messages';
import { Confetti } from '../ui/Confetti';

/** For a win that happens while it is on screen, so that reloading the call brings no second one. */
export function WinBurst({ isWon }: { isWon: boolean }): JSX.Element | null {
  const hasSeenPlay = useRef(false);
  if (!isWon) hasSeenPlay.current = true;
  if (!isWon || !hasSeenPlay.current) return null;
  return (
    <Confetti>
      <b class="win-banner">{t.mind.won()}</b>
    </Confetti>
  );
}

import { KeyboardOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MODES } from '../../../engine/games/mind/rules/modes';
import { t } from '../../../messages';
import type { BoardProps } from './props';

function useHasFocus(): boolean {
  const [hasFocus, setHasFocus] = useState(() => document.hasFocus());
  useEffect(() => {
    const listening = new AbortController();
    const check = (): void => setHasFocus(document.hasFocus());
    for (const type of ['focus', 'blur'])
      addEventListener(type, check, { signal: listening.signal });
    check();
    return () => listening.abort();
  }, []);
  return hasFocus;
}

/** A side panel opens without the keyboard, and loses it to every click on the call. */
export function KeyHint({ table, game, controls }: BoardProps): JSX.Element {
  if (!useHasFocus()) {
    return (
      <p class="key-hint unfocused">
        <KeyboardOff size={14} /> {t.panel.noFocus()}
      </p>
    );
  }
  if (table.phase === 'playing') return <p class="key-hint" />;
  const running = controls.main === 'play';
  const arrows = running && MODES[game.rules.mode].piles.length > 1;
  return (
    <p class="key-hint">
      {arrows ? t.panel.keysPlay() : running ? t.panel.keyPlay() : t.panel.keyReady()}
      {running && t.panel.keyStop()}
      {t.panel.keyStar()}
    </p>
  );
}

import './key-line.css';
import { KeyboardOff } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../messages';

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

/** Names the keys. A side panel opens without the keyboard, and loses it to every click on the call. */
export function KeyLine({ children }: { children?: ComponentChildren }): JSX.Element {
  if (useHasFocus()) return <p class="key-hint">{children}</p>;
  return (
    <p class="key-hint unfocused">
      <KeyboardOff size={14} /> {t.panel.noFocus()}
    </p>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cleanName, MAX_NAME_UNITS } from '../../engine/room/names';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { isComposing } from '../ui/composing';

/** Changes the player's name at this table, and for the next. */
export function Rename({ name, onDone }: { name: string; onDone(): void }): JSX.Element {
  const { send, changeSettings } = useServices();
  const [typed, setTyped] = useState(name);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  const cleaned = cleanName(typed);

  function save(event: Event): void {
    event.preventDefault();
    send({ type: 'rename', name: cleaned });
    changeSettings({ name: cleaned });
    onDone();
  }

  return (
    <form class="roster-rename row" onSubmit={save}>
      <input
        ref={box}
        class="input fill"
        aria-label={t.home.yourName()}
        value={typed}
        maxLength={MAX_NAME_UNITS}
        autocomplete="nickname"
        dir="auto"
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Escape' && !isComposing(event) && onDone()}
      />
      <Button type="submit" size="small" disabled={!cleaned}>
        {t.room.saveName()}
      </Button>
    </form>
  );
}

import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import {
  type Clash,
  clashOf,
  type ShortcutName,
  shortcutOf,
  shortcutWords,
} from '../../engine/shortcuts';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Switch } from '../ui/Switch';

const LABELS: Record<ShortcutName, string> = {
  shortcut: 'Ready and play',
  shortcutDown: 'Play falling, in Extreme',
};

const CLASHES: Record<Clash | 'other', string> = {
  call: 'is push-to-talk in Meet and Zoom',
  meet: 'is one of Meet’s shortcuts',
  zoom: 'is the kind that Zoom uses',
  browser: 'is the kind that the browser uses',
  typing: 'is needed for typing',
  other: 'is already your other shortcut',
};

const MODIFIERS = /^(Control|Alt|AltGraph|Shift|Meta)$/;

function ShortcutRecorder({ which }: { which: ShortcutName }): JSX.Element {
  const { settings, changeSettings } = useServices();
  const [recording, setRecording] = useState(false);
  const [refusal, setRefusal] = useState('');
  const id = useId();
  const { keyLabels } = settings.value;
  const other = settings.value[which === 'shortcut' ? 'shortcutDown' : 'shortcut'];

  function finish(): void {
    setRecording(false);
    setRefusal('');
  }

  function record(event: KeyboardEvent): void {
    if (!recording || !event.code || event.key === 'Tab' || MODIFIERS.test(event.key)) return;
    // Or Escape would close the settings, and Space would play a card.
    event.preventDefault();
    event.stopPropagation();
    const shortcut = shortcutOf(event);
    const clash = shortcut === other ? 'other' : clashOf(shortcut);
    const printed = /^\S$/u.test(event.key) ? { [event.code]: event.key } : {};
    const labels = { ...keyLabels, ...printed };
    if (!clash) changeSettings({ [which]: shortcut, keyLabels: labels });
    if (!clash || event.key === 'Escape') finish();
    else setRefusal(`${shortcutWords(shortcut, labels)} ${CLASHES[clash]}.`);
  }

  return (
    <>
      <div class="setting">
        <span id={`${id}-label`}>{LABELS[which]}</span>
        <Button
          id={id}
          size="small"
          aria-labelledby={`${id}-label ${id}`}
          aria-pressed={recording}
          onClick={() => setRecording(true)}
          onKeyDown={record}
          onBlur={finish}
        >
          {recording ? 'Press keys…' : shortcutWords(settings.value[which], keyLabels)}
        </Button>
      </div>
      {refusal && <Notice alert>{refusal} Try F2, or Alt with a punctuation key.</Notice>}
    </>
  );
}

/** Nothing on the web page, which has no overlay and no floating window. */
export function CallSettings(): JSX.Element | null {
  const { settings, changeSettings, openFloat } = useServices();
  if (!openFloat) return null;
  return (
    <section class="stack">
      <h3 class="eyebrow">On the call</h3>
      <ShortcutRecorder which="shortcut" />
      <ShortcutRecorder which="shortcutDown" />
      <p class="hint">
        These keys work in the call’s tab and in Tacit itself. Meet and Zoom get the overlay by
        themselves. On any other site, click Tacit’s toolbar button.
      </p>
      <Switch
        label="Hand in the floating window"
        hint="Then the panel can be closed."
        checked={settings.value.floatHand}
        onChange={(floatHand) => changeSettings({ floatHand })}
      />
    </section>
  );
}

import { effect } from '@preact/signals';
import { keyCodeOf } from '../../engine/shortcuts';
import { changeSettings, settings } from '../storage/settings';

type WithKeyboard = { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Chromium tells what each key prints. In Firefox a label is known only from recording the key. */
export function followKeyboardLayout(): void {
  async function relabel(codes: string[]): Promise<void> {
    const layout = await (navigator as WithKeyboard).keyboard?.getLayoutMap();
    for (const code of codes) {
      const [label, { keyLabels }] = [layout?.get(code), settings.peek()];
      if (label && label !== keyLabels[code])
        changeSettings({ keyLabels: { ...keyLabels, [code]: label } });
    }
  }
  effect(() => void relabel([settings.value.shortcut, settings.value.shortcutDown].map(keyCodeOf)));
}

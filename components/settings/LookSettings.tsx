import type { JSX } from 'preact';
import { useServices } from '../services';
import { Choice } from '../ui/Choice';
import { Switch } from '../ui/Switch';

const THEMES = [
  { value: 'system', label: 'Auto' },
  { value: 'light', label: 'Dawn' },
  { value: 'dark', label: 'Night' },
] as const;

export function HideHandSwitch(): JSX.Element {
  const { settings, changeSettings } = useServices();
  return (
    <Switch
      label="Hide my hand"
      hint="For sharing your screen: your cards and the code show only while you hold the eye, or P."
      checked={settings.value.hideHand}
      onChange={(hideHand) => changeSettings({ hideHand })}
    />
  );
}

export function LookSettings(): JSX.Element {
  const { settings, changeSettings } = useServices();
  return (
    <section class="stack">
      <h3 class="eyebrow">Look</h3>
      <Choice
        label="Theme"
        options={THEMES}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Switch
        label="Number line"
        hint="Shows where your card and the pile sit among all the numbers."
        checked={settings.value.numberLine}
        onChange={(numberLine) => changeSettings({ numberLine })}
      />
      <HideHandSwitch />
    </section>
  );
}

import type { JSX } from 'preact';
import { t } from '../../messages';
import { useServices } from '../services';
import { Choice } from '../ui/Choice';
import { Switch } from '../ui/Switch';

const themes = () =>
  [
    { value: 'system', label: t.settings.themeAuto() },
    { value: 'light', label: t.settings.themeLight() },
    { value: 'dark', label: t.settings.themeDark() },
  ] as const;

export function HideHandSwitch(): JSX.Element {
  const { settings, changeSettings } = useServices();
  return (
    <Switch
      label={t.settings.hideHand()}
      hint={t.settings.hideHandHint()}
      checked={settings.value.hideHand}
      onChange={(hideHand) => changeSettings({ hideHand })}
    />
  );
}

export function LookSettings(): JSX.Element {
  const { settings, changeSettings } = useServices();
  return (
    <section class="stack">
      <h3 class="eyebrow">{t.settings.look()}</h3>
      <Choice
        label={t.settings.theme()}
        options={themes()}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Switch
        label={t.settings.numberLine()}
        hint={t.settings.numberLineHint()}
        checked={settings.value.numberLine}
        onChange={(numberLine) => changeSettings({ numberLine })}
      />
      <HideHandSwitch />
    </section>
  );
}

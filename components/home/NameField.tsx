import type { JSX } from 'preact';
import { MAX_NAME_UNITS } from '../../engine/room/names';
import { t } from '../../messages';
import { useServices } from '../services';

export function NameField(): JSX.Element {
  const { settings, changeSettings } = useServices();
  return (
    <label class="field">
      {t.home.yourName()}
      <input
        class="input"
        value={settings.value.name}
        maxLength={MAX_NAME_UNITS}
        autocomplete="nickname"
        spellcheck={false}
        dir="auto"
        onInput={(event) => changeSettings({ name: event.currentTarget.value })}
      />
    </label>
  );
}

import { CircleOff, Droplets, MoonStar, Waves, Wine } from 'lucide-preact';
import type { JSX } from 'preact';
import { SOUNDSCAPES, type Soundscape, soundscapeNamed } from '../../engine/sound/soundscapes';
import { t } from '../../messages';
import { formatPercent, sentences } from '../../messages/formats';
import { useServices } from '../services';
import { Choice } from '../ui/Choice';
import { Switch } from '../ui/Switch';

const LOOKS: Record<Soundscape | 'off', { label(): string; Icon: typeof Waves; hint(): string }> = {
  off: {
    label: t.settings.ambienceOff,
    Icon: CircleOff,
    hint: t.settings.ambienceOffHint,
  },
  dusk: { label: t.settings.dusk, Icon: MoonStar, hint: t.settings.duskHint },
  glass: { label: t.settings.glass, Icon: Wine, hint: t.settings.glassHint },
  shore: { label: t.settings.shore, Icon: Waves, hint: t.settings.shoreHint },
  deep: { label: t.settings.deep, Icon: Droplets, hint: t.settings.deepHint },
};

const ambiences = () =>
  [null, ...SOUNDSCAPES].map((value) => {
    const { label, Icon } = LOOKS[value ?? 'off'];
    const shown = (
      <>
        <Icon size={18} aria-hidden />
        {label()}{' '}
      </>
    );
    return { value, label: label(), shown };
  });

interface VolumeProps {
  label: string;
  value: number;
  disabled: boolean;
  onChange(value: number): void;
}

function Volume({ label, value, disabled, onChange }: VolumeProps): JSX.Element {
  const percent = Math.round(value * 100);
  return (
    <label class="field">
      {label}
      <input
        type="range"
        step={5}
        value={percent}
        aria-valuetext={formatPercent(value)}
        disabled={disabled}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}

export function SoundSettings(): JSX.Element {
  const { settings, changeSettings, snapshot, openFloat } = useServices();
  const { muted, effectsVolume, ambienceVolume } = settings.value;
  const ambience = soundscapeNamed(settings.value.ambience);
  return (
    <section class="stack">
      <h3 class="eyebrow">{t.settings.sound()}</h3>
      <Switch
        label={t.frame.mute()}
        checked={muted}
        onChange={(on) => changeSettings({ muted: on })}
      />
      {!openFloat && <p class="hint">{t.settings.silentMode()}</p>}
      <Volume
        label={t.settings.effectsVolume()}
        value={effectsVolume}
        disabled={muted}
        onChange={(volume) => changeSettings({ effectsVolume: volume })}
      />
      <Choice
        label={t.settings.ambience()}
        options={ambiences()}
        value={ambience}
        disabled={muted}
        onChange={(chosen) => changeSettings({ ambience: chosen })}
      />
      <p class="hint">
        {sentences(
          LOOKS[ambience ?? 'off'].hint(),
          ambience && (snapshot.value.table ? t.settings.headphones() : t.settings.playsAtTable()),
        )}
      </p>
      {ambience && (
        <Volume
          label={t.settings.ambienceVolume()}
          value={ambienceVolume}
          disabled={muted}
          onChange={(volume) => changeSettings({ ambienceVolume: volume })}
        />
      )}
    </section>
  );
}

import { CircleOff, Droplets, MoonStar, Waves, Wine } from 'lucide-preact';
import type { JSX } from 'preact';
import { SOUNDSCAPES, type Soundscape, soundscapeNamed } from '../../engine/sound/soundscapes';
import { useServices } from '../services';
import { Choice } from '../ui/Choice';
import { Switch } from '../ui/Switch';

const LOOKS: Record<Soundscape | 'off', { label: string; Icon: typeof Waves; hint: string }> = {
  off: {
    label: 'Off',
    Icon: CircleOff,
    hint: 'A slow sound to settle into. It swells in the countdown.',
  },
  dusk: { label: 'Dusk', Icon: MoonStar, hint: 'A warm chord that drifts.' },
  glass: { label: 'Glass', Icon: Wine, hint: 'High, clear, singing tones.' },
  shore: { label: 'Shore', Icon: Waves, hint: 'Wind and distant water.' },
  deep: { label: 'Deep', Icon: Droplets, hint: 'A low hum from under the sea.' },
};

const AMBIENCES = [null, ...SOUNDSCAPES].map((value) => {
  const { label, Icon } = LOOKS[value ?? 'off'];
  const shown = (
    <>
      <Icon size={18} aria-hidden />
      {label}
    </>
  );
  return { value, label, shown };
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
        aria-valuetext={`${percent}%`}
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
      <h3 class="eyebrow">Sound</h3>
      <Switch label="Mute" checked={muted} onChange={(on) => changeSettings({ muted: on })} />
      {!openFloat && <p class="hint">On an iPhone, silent mode mutes Tacit too.</p>}
      <Volume
        label="Effects volume"
        value={effectsVolume}
        disabled={muted}
        onChange={(volume) => changeSettings({ effectsVolume: volume })}
      />
      <Choice
        label="Ambience"
        options={AMBIENCES}
        value={ambience}
        disabled={muted}
        onChange={(chosen) => changeSettings({ ambience: chosen })}
      />
      <p class="hint">
        {LOOKS[ambience ?? 'off'].hint}
        {ambience &&
          (snapshot.value.table
            ? ' Headphones keep it out of the call.'
            : ' It plays once you are at a table.')}
      </p>
      {ambience && (
        <Volume
          label="Ambience volume"
          value={ambienceVolume}
          disabled={muted}
          onChange={(volume) => changeSettings({ ambienceVolume: volume })}
        />
      )}
    </section>
  );
}

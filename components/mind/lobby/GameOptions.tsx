import type { JSX } from 'preact';
import { MODE_NAMES, type Mode } from '../../../engine/games/mind/rules/modes';
import type { Options } from '../../../engine/games/mind/rules/options';
import { t } from '../../../messages';
import { CardFace } from '../../ui/CardFace';
import { Choice } from '../../ui/Choice';
import { MODE_LABELS } from '../words';

const PICTURES: Record<Mode, JSX.Element> = {
  classic: <CardFace card={7} small />,
  blind: <CardFace card={null} small />,
  extreme: (
    <>
      <CardFace card={1} arrow="up" small />
      <CardFace card={-50} arrow="down" small />
    </>
  ),
};

const modeOptions = () =>
  MODE_NAMES.map((mode) => ({
    value: mode,
    label: MODE_LABELS[mode](),
    shown: (
      <>
        <span class="mode-picture">{PICTURES[mode]}</span>
        {MODE_LABELS[mode]()}
      </>
    ),
  }));

const presetOptions = () =>
  [
    { value: 'standard', label: t.lobby.standard() },
    { value: 'short', label: t.lobby.short() },
    { value: 'family', label: t.lobby.family() },
  ] as const;

export interface OptionsProps {
  options: Options;
  onChange(patch: Partial<Options>): void;
}

export function GameOptions({ options, onChange }: OptionsProps): JSX.Element {
  return (
    <>
      <Choice
        label={t.lobby.mode()}
        hideLabel
        options={modeOptions()}
        value={options.mode}
        onChange={(mode) => onChange({ mode })}
      />
      <Choice
        label={t.lobby.length()}
        hideLabel
        options={presetOptions()}
        value={options.preset}
        onChange={(preset) => onChange({ preset, custom: {} })}
      />
    </>
  );
}

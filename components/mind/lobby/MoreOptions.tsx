import { RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { COUNTDOWN_SECONDS, PULSE_MS } from '../../../engine/games/mind/rules/modes';
import { rulesFor, setupRanges } from '../../../engine/games/mind/rules/options';
import type { Setup } from '../../../engine/games/mind/rules/presets';
import { t } from '../../../messages';
import { More } from '../../lobby/More';
import { Button } from '../../ui/Button';
import { Stepper } from '../../ui/Stepper';
import { Switch } from '../../ui/Switch';
import type { OptionsProps } from './GameOptions';

const FIGURES: [keyof Setup, () => string][] = [
  ['deckSize', t.lobby.deckSize],
  ['firstLevel', t.lobby.firstLevel],
  ['lastLevel', t.lobby.lastLevel],
  ['lives', t.lobby.lives],
  ['stars', t.lobby.stars],
];
const DECK_STEP = 10;
const FIRST_PULSE_MS = 1000;

function SetupOptions({
  options,
  onChange,
  players,
}: OptionsProps & { players: number }): JSX.Element {
  const rules = rulesFor(options, players);
  const ranges = setupRanges(rules, players);
  ranges.deckSize.step = DECK_STEP;
  const preset = rulesFor({ ...options, custom: {} }, players);

  function setFigure(figure: keyof Setup, value: number): void {
    const custom = { ...options.custom, [figure]: value };
    // A figure put back as it was is no longer a custom one.
    if (value === preset[figure]) delete custom[figure];
    onChange({ custom });
  }

  return (
    <>
      {FIGURES.map(([figure, label]) => (
        <Stepper
          key={figure}
          label={label()}
          value={rules[figure]}
          range={ranges[figure]}
          onChange={(value) => setFigure(figure, value)}
        />
      ))}
      {Object.keys(options.custom).length > 0 && (
        <Button size="small" icon={<RotateCcw />} onClick={() => onChange({ custom: {} })}>
          {t.lobby.reset()}
        </Button>
      )}
      <Switch
        label={t.lobby.oneLife()}
        hint={t.lobby.oneLifeHint()}
        checked={options.oneLifePerLevel}
        onChange={(oneLifePerLevel) => onChange({ oneLifePerLevel })}
      />
    </>
  );
}

export function FocusOptions({ options, onChange }: OptionsProps): JSX.Element {
  const { countdownSeconds, pulseMs } = options;
  return (
    <>
      <Stepper
        label={t.common.countdown()}
        value={countdownSeconds}
        shown={t.common.seconds({ seconds: countdownSeconds })}
        range={{ ...COUNTDOWN_SECONDS, step: 2 }}
        onChange={(seconds) => onChange({ countdownSeconds: seconds })}
      />
      <Switch
        label={t.lobby.pulse()}
        hint={t.lobby.pulseHint()}
        checked={pulseMs !== null}
        onChange={(on) => onChange({ pulseMs: on ? FIRST_PULSE_MS : null })}
      />
      {pulseMs !== null && (
        <Stepper
          label={t.lobby.pulseEvery()}
          value={pulseMs}
          shown={t.common.tenthsOfSeconds({ seconds: pulseMs / 1000 })}
          range={{ ...PULSE_MS, step: 100 }}
          onChange={(ms) => onChange({ pulseMs: ms })}
        />
      )}
    </>
  );
}

export function MoreOptions(
  props: OptionsProps & { players: number; children?: ComponentChildren },
): JSX.Element {
  return (
    <More>
      <SetupOptions {...props} />
      <FocusOptions {...props} />
      {props.children}
    </More>
  );
}

import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Range } from '../../engine/games/mind/rules/options';
import { t } from '../../messages';
import { IconButton } from './Button';

interface StepperProps {
  label: string;
  value: number;
  range: Range;
  /** The value as it is written, where it has a unit. */
  shown?: string;
  onChange(value: number): void;
}

export function Stepper({ label, value, range, shown, onChange }: StepperProps): JSX.Element {
  const step = (by: number, name: string, icon: JSX.Element): JSX.Element => {
    const next = Math.min(range.max, Math.max(range.min, value + by));
    return (
      <IconButton
        kind="plain"
        size="small"
        label={name}
        icon={icon}
        aria-disabled={next === value}
        onClick={() => next !== value && onChange(next)}
      />
    );
  };
  return (
    <div class="setting">
      <span>{label}</span>
      <div class="stepper" data-guard="repeatable">
        {step(-range.step, t.common.less({ setting: label }), <Minus />)}
        <output aria-label={label}>{shown ?? value}</output>
        {step(range.step, t.common.more({ setting: label }), <Plus />)}
      </div>
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  label: string;
  hideLabel?: boolean;
  /** An option is named by its `label`, even where `shown` stands in for it on screen. */
  options: readonly { value: Value; label: string; shown?: ComponentChildren }[];
  value: Value;
  disabled?: boolean;
  onChange(value: Value): void;
}

/** A row of radios. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice" disabled={props.disabled}>
      <legend class={props.hideLabel ? 'sr-only' : undefined}>{props.label}</legend>
      <div class="choice-options">
        {props.options.map(({ value, label, shown }) => (
          <label key={label} class="choice-option">
            <input
              type="radio"
              name={group}
              aria-label={label}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {shown ?? label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

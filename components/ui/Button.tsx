import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { classes } from './classes';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'class' | 'size' | 'icon'> {
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  size?: 'small' | 'big';
  icon?: ComponentChildren;
  class?: string;
}

/** Only a button that is `aria-disabled` by its props is dimmed: the press guard sets that too. */
export function Button({ kind, size, icon, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...rest}
      data-unavailable={rest['aria-disabled'] || undefined}
      class={classes('button', kind, size, rest.class)}
    >
      {icon}
      {children}
    </button>
  );
}

/** A picture alone, named by `label` for screen readers and on hover. */
export function IconButton({ label, ...rest }: ButtonProps & { label: string }): JSX.Element {
  return (
    <Button
      kind="quiet"
      aria-label={label}
      title={label}
      {...rest}
      class={classes('icon-only', rest.class)}
    />
  );
}

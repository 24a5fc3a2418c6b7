import type { ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';

/** Draws a component again only when a prop, or a signal that it reads, has changed. */
export const memo =
  <Props extends object>(Component: ComponentType<Props>) =>
  (props: Props): JSX.Element =>
    useMemo(() => <Component {...props} />, Object.values(props));

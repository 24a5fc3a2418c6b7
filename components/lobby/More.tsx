import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../messages';
import { Fold } from '../ui/Fold';

/** Options that few tables need, folded away. */
export function More({ children }: { children: ComponentChildren }): JSX.Element {
  return <Fold title={t.lobby.moreOptions()}>{children}</Fold>;
}

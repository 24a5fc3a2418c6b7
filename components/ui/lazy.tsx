import { type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../messages';
import { Notice } from './Notice';

export interface LazyPart {
  /** It never rejects, since the component itself says when it has failed. */
  load(): Promise<void>;
  isPending: ReadonlySignal<boolean>;
}

/** Every part declared so far. Loading one may declare more. */
export const lazyParts: LazyPart[] = [];

/** A component whose code and styles are fetched when it is first drawn, unless `load` came first. */
export function lazy<Props extends object>(
  fetchComponent: () => Promise<ComponentType<Props>>,
): ((props: Props) => JSX.Element | null) & LazyPart {
  const loaded = signal<ComponentType<Props> | null>(null);
  const isPending = signal(true);

  async function load(): Promise<void> {
    if (loaded.peek()) return;
    isPending.value = true;
    try {
      loaded.value = await fetchComponent();
    } catch (error) {
      console.error(error);
    }
    isPending.value = false;
  }

  function Part(props: Props): JSX.Element | null {
    useLayoutEffect(() => void load(), []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    if (isPending.value) return null;
    return (
      <Notice alert>
        <b>{t.problems.notLoaded()}</b> {t.problems.notLoadedDetail()}
      </Notice>
    );
  }

  const part = Object.assign(Part, { load, isPending });
  lazyParts.push(part);
  return part;
}

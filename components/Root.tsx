import type { ComponentChildren, JSX } from 'preact';
import type { Services } from '../engine/client/services';
import { catalog } from '../messages/catalog';
import { ServicesContext } from './services';

interface RootProps {
  services: Services;
  children: ComponentChildren;
}

/** Waits for the language and the first snapshot, so that home never flashes up in mid-game. */
export function Root({ services, children }: RootProps): JSX.Element {
  return (
    <ServicesContext.Provider value={services}>
      {services.isKnown.value && catalog.value && children}
    </ServicesContext.Provider>
  );
}

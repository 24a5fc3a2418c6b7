import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ServicesContext, useServices } from '../../services';
import { HasKeyboard } from '../../ui/keys';

/** What is drawn inside shows, and speaks for, the second player on this screen. */
export function AsSecondPlayer({ children }: { children: ComponentChildren }): JSX.Element {
  const services = useServices();
  const theirs = useMemo(() => ({ ...services, ...services.secondPlayer }), [services]);
  return (
    <ServicesContext.Provider value={theirs}>
      <HasKeyboard.Provider value={false}>{children}</HasKeyboard.Provider>
    </ServicesContext.Provider>
  );
}

import { computed } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Services } from '../engine/client/services';
import type { Snapshot } from '../engine/client/snapshot';
import type { Table } from '../engine/room/view';

export type { Services };

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('Rendered outside Root');
  return services;
}

/** A part of the snapshot, for a component that need not be drawn again when the rest changes. */
export function useSnapshot<Part>(pick: (snapshot: Snapshot) => Part): Part {
  const { snapshot } = useServices();
  return useMemo(() => computed(() => pick(snapshot.value)), [snapshot]).value;
}

export const useIsHost = ({ hostSeat }: Table): boolean => useSnapshot(({ me }) => me) === hostSeat;

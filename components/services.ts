import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Services } from '../engine/client/services';
import type { Table } from '../engine/room/view';

export type { Services };

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('Rendered outside Root');
  return services;
}

export const useIsHost = ({ hostSeat }: Table): boolean =>
  useServices().snapshot.value.me === hostSeat;

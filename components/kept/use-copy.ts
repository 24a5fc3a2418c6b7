import { type Copy, findCopy } from '../../engine/kept/stored';
import { useServices } from '../services';

/** This browser's copy of the table that it is at, if it keeps that one. */
export function useCopy(): Copy | undefined {
  const { keptTables, snapshot } = useServices();
  return findCopy(keptTables.value, snapshot.value.code);
}

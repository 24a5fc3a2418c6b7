import type { Snapshot } from './snapshot';

/**
 * Only The Mind draws the far end of a shared screen, so a second player watches any other game.
 * Returns whether they should now ask to watch or to play, and null if neither.
 */
export function watchingToAskFor({ table, me }: Snapshot): boolean | null {
  const own = table?.seats.find(({ id }) => id === me);
  if (!table || !own || table.phase === 'waiting') return null;
  const mustWatch = table.kind !== 'mind';
  return mustWatch === (own.onlyWatches === 'byChoice') ? null : mustWatch;
}

import type { JSX } from 'preact';
import type { Debrief } from '../../../engine/games/mind/debrief/debrief';
import { classes } from '../../ui/classes';

/** How near a defeat came. The words above it say the same. */
export function Progress({ debrief }: { debrief: Debrief }): JSX.Element | null {
  const { rules, level, outcome } = debrief;
  if (outcome === 'won') return null;
  const levels = Array.from({ length: rules.lastLevel }, (_, index) => index + 1);
  return (
    <div class="finale-progress" aria-hidden="true">
      {levels.slice(rules.firstLevel - 1).map((step) => (
        <span key={step} class={classes(step < level && 'cleared', step === level && 'reached')} />
      ))}
    </div>
  );
}

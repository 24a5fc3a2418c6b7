import type { Page } from '@playwright/test';

/** A value that a screen took on, and the wall time of the first frame that had it. */
export interface Sighting {
  what: string;
  value: string;
  at: number;
}

/** Starts noting changes of phase, pile, lives and cards left, in the page or in its overlay. */
export function watchFrames(page: Page): Promise<unknown> {
  return page.evaluate(`{
    const root = document.querySelector('tacit-overlay')?.shadowRoot ?? document;
    const shown = {};
    window.sightings = [];
    new MutationObserver(() => {
      const now = {
        phase: root.querySelector('[data-phase]')?.dataset.phase,
        pile: root.querySelector('[data-testid=pile]')?.dataset.value,
        cardsLeft: root.querySelector('[data-testid=cards-left]')?.dataset.value,
        lives: root.querySelector('[data-testid=lives]')?.dataset.value,
      };
      for (const [what, value] of Object.entries(now)) {
        if (shown[what] === value) continue;
        shown[what] = value;
        requestAnimationFrame(() => sightings.push({ what, value, at: performance.timeOrigin + performance.now() }));
      }
    }).observe(root, { subtree: true, childList: true, attributeFilter: ['data-value', 'data-phase'] });
  }`);
}

export const takeSightings = (page: Page): Promise<Sighting[]> =>
  page.evaluate('sightings.splice(0)');

/** How long after `since` a screen first showed a value. If it never did, that is `unseenMs` or an error. */
export function delayOf(
  sightings: Sighting[],
  what: string,
  value: string | number,
  since: number,
  unseenMs?: number,
) {
  const seen = sightings.find(
    (one) => one.what === what && one.value === String(value) && one.at >= since,
  );
  if (seen) return seen.at - since;
  if (unseenMs === undefined) throw new Error(`A screen never showed ${what} ${value}`);
  return unseenMs;
}

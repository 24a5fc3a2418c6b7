import { expect } from '@playwright/test';
import { press, type ScreenPage } from './table';

/** Steps a figure under the lobby's "More options", which must be open, to `wanted`. */
export async function setFigure(host: ScreenPage, figure: string, wanted: number): Promise<void> {
  const shown = host.page.getByRole('status', { name: figure });
  for (;;) {
    const value = Number(await shown.textContent());
    if (value === wanted) return;
    // The first step adds a tag above, and a click made as the page moves is rightly ignored.
    await expect(async () => {
      await press(host, `${figure}: ${value < wanted ? 'more' : 'less'}`);
      await expect(shown).not.toHaveText(`${value}`, { timeout: 3000 });
    }).toPass();
  }
}

import type { Services } from '../engine/client/services';

/** A computer's share sheet seldom lists the call's chat, so there the clipboard is the better way. */
const hasShareSheet = 'share' in navigator && matchMedia('(pointer: coarse)').matches;

async function share(url: string): Promise<void> {
  try {
    await navigator.share({ url });
  } catch (error) {
    // The player closed the sheet.
    if ((error as Error).name !== 'AbortError') throw error;
  }
}

export const shareLink: Services['shareLink'] = hasShareSheet ? share : null;

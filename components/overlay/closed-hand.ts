import { t } from '../../messages';
import type { Words } from '../ui/words';

const TO_OPEN_HAND = {
  overlay: t.compact.openFromOverlay,
  window: t.compact.openFromWindow,
};

/** For a player whom the table waits for, on a screen that shows no hand. */
export const closedHandStatus = (screen: keyof typeof TO_OPEN_HAND): Words => ({
  title: t.compact.handClosed(),
  detail: TO_OPEN_HAND[screen](),
});

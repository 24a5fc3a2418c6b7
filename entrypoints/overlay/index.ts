import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { replaceOlderCopy } from '../../platform/call/single-copy';
import { needsOverlay } from '../../platform/call/sites';
import { runOverlay } from './run';

// The content script. wxt.config.ts lists it, because wxt's own wrapper for one weighs 0.8 kB.
export default defineUnlistedScript(() => {
  if (needsOverlay()) void runOverlay(replaceOlderCopy());
});

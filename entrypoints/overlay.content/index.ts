import { defineContentScript } from 'wxt/utils/define-content-script';
import { CALL_PAGES, needsOverlay } from '../../platform/call/sites';
import { runOverlay } from './run';

export default defineContentScript({
  matches: CALL_PAGES,
  allFrames: true,
  noScriptStartedPostMessage: true,
  // wxt aborts the signal when a newer copy of this script starts, so there are never two.
  main: ({ signal }) => (needsOverlay() ? runOverlay(signal) : undefined),
});

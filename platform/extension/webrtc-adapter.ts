// @ts-expect-error The package has no types for its parts.
import { detectBrowser } from 'webrtc-adapter/src/js/utils.js';

/**
 * What peerjs gets in the extension in place of webrtc-adapter, of which it reads only this. The
 * rest is shims for media streams, Safari, and browsers too old to install the extension.
 */
export default { browserDetails: detectBrowser(window) };

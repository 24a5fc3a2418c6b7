import { isLocalBroker } from '../../engine/connection/config/address';
import type { IceServer, NetworkConfig } from '../../engine/settings';

export type NetworkDefaults = Omit<NetworkConfig, 'relayOnly'>;

/** Checked and written in by the build: see `scripts/network-defaults.ts`. */
declare const BUILT_NETWORK: NetworkDefaults;

/** The web page knows its own address, and `tacit serve` adds a tag to say that it is a broker. */
function pageDefaults(): NetworkDefaults {
  const pageUrl = location.origin + location.pathname;
  const tag = document.querySelector<HTMLMetaElement>('meta[name="tacit-server"]');
  if (!tag) return { ...BUILT_NETWORK, pageUrl };
  const served: { iceServers: IceServer[] | null } = JSON.parse(decodeURIComponent(tag.content));
  const brokerUrl = new URL('.', pageUrl).href;
  // Players on one computer need no STUN, and may be offline.
  const usual = isLocalBroker(brokerUrl) ? [] : BUILT_NETWORK.iceServers;
  return { brokerUrl, iceServers: served.iceServers ?? usual, pageUrl };
}

/** What applies where the player has changed nothing. */
export const networkDefaults: NetworkDefaults =
  import.meta.env.MODE === 'web' ? pageDefaults() : BUILT_NETWORK;

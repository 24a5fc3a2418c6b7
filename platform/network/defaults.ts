import type { NetworkConfig } from '../../engine/settings';

export type NetworkDefaults = Omit<NetworkConfig, 'relayOnly'>;

/** Checked and written in by the build: see `scripts/network-defaults.ts`. */
declare const BUILT_NETWORK: NetworkDefaults;

/** What applies where the player has changed nothing. */
export const networkDefaults: NetworkDefaults = BUILT_NETWORK;

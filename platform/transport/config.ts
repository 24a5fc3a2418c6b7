import { iceServersOf, stunUrlsOf, turnServersOf } from '../../engine/connection/config/ice';
import type { NetworkConfig, Settings } from '../../engine/settings';
import { networkDefaults } from './defaults';

export function networkConfig(settings: Settings): NetworkConfig {
  const { brokerUrl, iceServers, pageUrl } = networkDefaults;
  const relays = [...settings.turnServers, ...turnServersOf(iceServers)];
  return {
    brokerUrl: settings.brokerUrl ?? brokerUrl,
    iceServers: iceServersOf(settings.stunUrls ?? stunUrlsOf(iceServers), relays),
    relayOnly: settings.relayOnly,
    pageUrl: settings.pageUrl ?? pageUrl,
  };
}

import { computed } from '@preact/signals';
import type { Shell } from '../engine/device/shell';
import { HOME } from '../engine/device/snapshot';
import type { Screen } from './bridge/screen';
import { clearHistory, history, historyDamaged } from './history';
import { networkConfig } from './network/config';
import { testConnection } from './network/test-connection';
import { changeSettings, settings } from './settings';

export function makeShell(screen: Screen, extras: Pick<Shell, 'invite' | 'openFloat'>): Shell {
  const network = computed(() => networkConfig(settings.value));
  return {
    isKnown: computed(() => screen.snapshot.value !== null),
    snapshot: computed(() => screen.snapshot.value ?? HOME),
    send: screen.send,
    settings,
    changeSettings,
    network,
    testConnection: () => testConnection(network.value),
    history,
    historyDamaged,
    clearHistory,
    ...extras,
  };
}

import type { RelayFault } from '../../engine/connection/config/read-relay';
import { t } from '../../messages';

/** What is wrong with the servers that a player typed or pasted. */
export function iceFaultWords(error: RelayFault): string {
  switch (error.fault) {
    case 'notAnAddress':
      return t.network.notAServer(error);
    case 'noUser':
      return t.network.needsUser(error);
    case 'noPassword':
      return t.network.needsPassword(error);
    case 'cutShort':
      return t.network.cutShort({ brace: '}' });
    case 'noServer':
      return t.network.listsNoServer();
    case 'empty':
      return t.network.typeRelay();
    case 'noRelay':
      return t.network.namesNoRelay();
  }
}

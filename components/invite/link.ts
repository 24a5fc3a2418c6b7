import { inviteLink, inviteReach } from '../../engine/connection/invite';
import { cleanName } from '../../engine/room/names';
import { useTableName } from '../kept/use-copy';
import { useServices } from '../services';
import { useServed } from './served';

export interface TableLink {
  url: string;
  /** It works on this computer only. */
  isLocal: boolean;
  /** The page has answered. Until it does or fails to, the link's place is kept for it. */
  isChecked: boolean;
}

/** This player's link to the table, but only where it would lead there. */
export function useTableLink(): TableLink | null {
  const { snapshot, settings, network } = useServices();
  const { code, broker } = snapshot.value;
  const { pageUrl } = network.value;
  const brokerUrl = broker ?? network.value.brokerUrl;
  const reach = pageUrl ? inviteReach(pageUrl, brokerUrl) : 'nobody';
  const served = useServed(reach === 'nobody' ? null : pageUrl);
  const table = useTableName();
  if (!code || !pageUrl || reach === 'nobody' || served === false) return null;
  const url = inviteLink(pageUrl, code, brokerUrl, { from: cleanName(settings.value.name), table });
  return { url, isLocal: reach === 'here', isChecked: served === true };
}

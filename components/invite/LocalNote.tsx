import { Laptop } from 'lucide-preact';
import type { JSX } from 'preact';
import { isLocalBroker } from '../../engine/connection/config/address';
import { t } from '../../messages';
import { useServices } from '../services';

export function LocalNote(): JSX.Element | null {
  const { snapshot, network } = useServices();
  if (!isLocalBroker(snapshot.value.broker ?? network.value.brokerUrl)) return null;
  return (
    <p class="local-note hint">
      <Laptop size={15} /> {t.invite.localTable()}
    </p>
  );
}

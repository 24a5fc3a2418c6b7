import type { JSX } from 'preact';
import { readBrokerUrl, readPageUrl } from '../../engine/connection/config/address';
import { stunUrlsOf, turnServersOf } from '../../engine/connection/config/ice';
import { readIceUrls } from '../../engine/connection/config/read-ice';
import { t } from '../../messages';
import { useServed } from '../invite/served';
import { AddressField } from '../network/AddressField';
import { ConnectionTest } from '../network/ConnectionTest';
import { iceFaultWords } from '../network/ice-words';
import { Relay } from '../network/Relay';
import { useServices } from '../services';
import { Switch } from '../ui/Switch';
import '../network/network.css';

const NO_STUN = 'none';

function Servers(): JSX.Element {
  const { settings, network, changeSettings } = useServices();
  const { brokerUrl, stunUrls, pageUrl } = settings.value;
  const stunInForce = stunUrlsOf(network.value.iceServers).join(' ') || NO_STUN;
  const pageMissing = useServed(pageUrl) === false;

  const saveAddress =
    (key: 'brokerUrl' | 'pageUrl', read: typeof readBrokerUrl) =>
    (typed: string): string | null => {
      const url = typed ? read(typed) : null;
      if (typed && !url) return t.network.notAnAddress();
      changeSettings({ [key]: url });
      return null;
    };

  function saveStun(typed: string): string | null {
    const reading = readIceUrls(typed.toLowerCase() === NO_STUN ? '' : typed, 'stun');
    if ('error' in reading) {
      return /turns?:/i.test(typed) ? t.network.turnGoesAbove() : iceFaultWords(reading.error);
    }
    changeSettings({ stunUrls: typed ? stunUrlsOf(reading.servers) : null });
    return null;
  }

  return (
    <>
      <AddressField
        label={t.network.broker()}
        hint={t.network.brokerHint()}
        saved={brokerUrl ?? ''}
        placeholder={network.value.brokerUrl}
        onSave={saveAddress('brokerUrl', readBrokerUrl)}
      />
      <AddressField
        label={t.network.stunServers()}
        hint={t.network.stunHint({ none: NO_STUN })}
        saved={stunUrls ? stunInForce : ''}
        placeholder={stunInForce}
        onSave={saveStun}
      />
      <AddressField
        label={t.network.page()}
        hint={pageMissing ? t.network.pageMissing() : t.network.pageHint()}
        saved={pageUrl ?? ''}
        placeholder={network.value.pageUrl ?? t.network.noPage()}
        onSave={saveAddress('pageUrl', readPageUrl)}
      />
      <p class="hint">{t.network.emptyForDefault()}</p>
    </>
  );
}

export function NetworkSettings(): JSX.Element {
  const { network, changeSettings, snapshot } = useServices();
  const hasRelay = turnServersOf(network.value.iceServers).length > 0;
  return (
    <section class="stack">
      <h3 class="eyebrow">{t.network.title()}</h3>
      {snapshot.value.shared && <p class="hint">{t.network.pathsStay()}</p>}
      <ConnectionTest key={JSON.stringify(network.value)} />
      <Relay />
      <Switch
        label={t.network.relayOnly()}
        hint={hasRelay ? t.network.relayOnlyHint() : t.network.relayOnlyNeedsRelay()}
        checked={network.value.relayOnly}
        onChange={(relayOnly) => changeSettings({ relayOnly })}
      />
      <Servers />
    </section>
  );
}

import type { JSX } from 'preact';
import { readBrokerUrl, readPageUrl } from '../../engine/connection/config/address';
import { stunUrlsOf, turnServersOf } from '../../engine/connection/config/ice';
import { readIceUrls } from '../../engine/connection/config/read-ice';
import { useServed } from '../invite/served';
import { AddressField } from '../network/AddressField';
import { ConnectionTest } from '../network/ConnectionTest';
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
      if (typed && !url) return 'That isn’t a web address, such as https://tacit.example.com/.';
      changeSettings({ [key]: url });
      return null;
    };

  function saveStun(typed: string): string | null {
    const reading = readIceUrls(typed.toLowerCase() === NO_STUN ? '' : typed, 'stun');
    if ('error' in reading) {
      return /turns?:/i.test(typed) ? 'A turn: address goes under Relay, above.' : reading.error;
    }
    changeSettings({ stunUrls: typed ? stunUrlsOf(reading.servers) : null });
    return null;
  }

  return (
    <>
      <AddressField
        label="Broker"
        hint="The PeerServer where players find each other. Everyone at a table needs the same one."
        saved={brokerUrl ?? ''}
        placeholder={network.value.brokerUrl}
        onSave={saveAddress('brokerUrl', readBrokerUrl)}
      />
      <AddressField
        label="STUN servers"
        hint={`They tell your browser its public address. “${NO_STUN}” turns them off.`}
        saved={stunUrls ? stunInForce : ''}
        placeholder={stunInForce}
        onSave={saveStun}
      />
      <AddressField
        label="Web page"
        hint={
          pageMissing
            ? 'Tacit’s page doesn’t answer there, so no invite link is offered.'
            : 'Where Tacit’s page is served, for invite links and QR codes.'
        }
        saved={pageUrl ?? ''}
        placeholder={network.value.pageUrl ?? 'None'}
        onSave={saveAddress('pageUrl', readPageUrl)}
      />
      <p class="hint">Empty a box to go back to its default.</p>
    </>
  );
}

export function NetworkSettings(): JSX.Element {
  const { network, changeSettings, snapshot } = useServices();
  const hasRelay = turnServersOf(network.value.iceServers).length > 0;
  return (
    <section class="stack">
      <h3 class="eyebrow">Network</h3>
      {snapshot.value.shared && (
        <p class="hint">Players who are connected stay on the path that they have.</p>
      )}
      <ConnectionTest key={JSON.stringify(network.value)} />
      <Relay />
      <Switch
        label="Relay only"
        hint={
          hasRelay
            ? 'Keeps your address from other players. If the relay is down, you can’t connect.'
            : 'Keeps your address from other players. It needs a Tacit server, or a relay added above.'
        }
        checked={network.value.relayOnly}
        onChange={(relayOnly) => changeSettings({ relayOnly })}
      />
      <Servers />
    </section>
  );
}

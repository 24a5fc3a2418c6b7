import { signal } from '@preact/signals';
import { render } from 'preact';
import * as v from 'valibot';
import { App } from '../../components/App';
import { ServicesContext } from '../../components/services';
import { settingsSchema } from '../../engine/settings';
import { SCENES } from './scenes';

function show(name) {
  const {
    snapshot,
    settings: chosen,
    invite = null,
    history = [],
    historyDamaged = false,
  } = SCENES[name]();
  const settings = signal(v.parse(settingsSchema, { name: 'Ada', ...chosen }));
  const sent = [];
  const services = {
    snapshot: signal(snapshot),
    send: (intent, at) => sent.push({ ...intent, at }),
    settings,
    changeSettings(patch) {
      settings.value = { ...settings.peek(), ...patch };
    },
    network: signal({
      brokerUrl: 'https://broker.test/',
      iceServers: [],
      relayOnly: false,
      pageUrl: null,
    }),
    testConnection: async () => ({ broker: 'ok', relay: 'ok', stun: 'unset', turn: 'unset' }),
    testTurn: async () => 'ok',
    history: signal(history),
    historyDamaged: signal(historyDamaged),
    clearHistory() {},
    async copyText() {},
    download() {},
    isPageServed: async () => true,
    interceptBack: () => () => {},
    invite,
    openFloat() {},
  };
  render(null, document.body);
  render(
    <ServicesContext.Provider value={services}>
      <App />
    </ServicesContext.Provider>,
    document.body,
  );
  Object.assign(window, { services, sent });
}

Object.assign(window, { show });
const scene = new URLSearchParams(location.search).get('scene');
if (scene) show(scene);
else {
  const links = Object.keys(SCENES).map((name) => (
    <li key={name}>
      <a href={`?scene=${name}`}>{name}</a>
    </li>
  ));
  render(<ul>{links}</ul>, document.body);
}

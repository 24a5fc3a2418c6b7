import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { turnServersOf } from '../../engine/connection/config/ice';
import { holdsLogin, type RelayForm, readRelay } from '../../engine/connection/config/read-relay';
import type { ConnectionReport } from '../../engine/connection/config/report';
import type { IceServer } from '../../engine/settings';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button, IconButton } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useSaveOnClose } from '../ui/Sheet';
import { VERBATIM } from './AddressField';
import { Finding } from './Finding';
import { iceFaultWords } from './ice-words';

function NewRelay({ onSave }: { onSave(servers: IceServer[]): void }): JSX.Element {
  const { network } = useServices();
  const [form, setForm] = useState<RelayForm>({ text: '', username: '', credential: '' });
  const [error, setError] = useState<string | null>(null);

  const bind = (key: keyof RelayForm) => ({
    ...VERBATIM,
    class: 'input',
    value: form[key],
    onInput({ currentTarget: { value } }: { currentTarget: { value: string } }): void {
      setForm((before) => ({ ...before, [key]: value }));
    },
  });

  function save(): boolean {
    const reading = readRelay(form);
    if ('error' in reading) setError(iceFaultWords(reading.error));
    else onSave(reading.servers);
    return !('error' in reading);
  }
  useSaveOnClose(() => !form.text.trim() || save());

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <label class="field">
        {t.network.turn()}
        <textarea {...bind('text')} rows={2} placeholder={t.network.relayPlaceholder()} />
      </label>
      {form.text && !holdsLogin(form.text) && (
        <>
          <label class="field">
            {t.network.relayUser()}
            <input {...bind('username')} />
          </label>
          <label class="field">
            {t.network.relayPassword()}
            <input {...bind('credential')} type="password" />
          </label>
        </>
      )}
      {error && <Notice alert>{error}</Notice>}
      {form.text ? (
        <Button type="submit" kind="primary">
          {t.network.saveRelay()}
        </Button>
      ) : (
        <p class="hint">
          {turnServersOf(network.value.iceServers).length > 0
            ? t.network.relayIncluded()
            : t.network.relayHint()}
        </p>
      )}
    </form>
  );
}

/** Tries a relay that has just been saved, so that a mistake shows now and not on game night. */
function RelayCheck({ servers }: { servers: IceServer[] }): JSX.Element {
  const { testTurn } = useServices();
  const [outcome, setOutcome] = useState<ConnectionReport['turn'] | null>(null);
  useEffect(() => void testTurn(servers).then(setOutcome), [servers]);
  if (!outcome) return <p class="hint">{t.network.tryingRelay()}</p>;
  return (
    <div role={outcome === 'ok' ? 'status' : 'alert'}>
      <Finding part="turn" outcome={outcome} testId="saved-relay" />
    </div>
  );
}

/** The player's own TURN servers: a form until they are saved, and then a list. */
export function Relay(): JSX.Element {
  const { settings, changeSettings } = useServices();
  const [justSaved, setJustSaved] = useState<IceServer[] | null>(null);
  const urls = new Set(settings.value.turnServers.flatMap((server) => server.urls));

  function save(turnServers: IceServer[]): void {
    changeSettings({ turnServers });
    setJustSaved(turnServers);
  }

  if (urls.size === 0) return <NewRelay onSave={save} />;
  return (
    <div class="box stack">
      <div class="row">
        <div class="network-relay">
          <b>{t.network.yourRelay()}</b>
          {[...urls].map((url) => (
            <p key={url} class="hint">
              {url}
            </p>
          ))}
        </div>
        <IconButton
          label={t.network.removeRelay()}
          icon={<Trash2 />}
          onClick={() => changeSettings({ turnServers: [] })}
        />
      </div>
      {justSaved && <RelayCheck servers={justSaved} />}
    </div>
  );
}

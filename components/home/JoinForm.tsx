import { Globe, LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { MAX_INVITE_LENGTH, readInvite } from '../../engine/connection/invite';
import { t } from '../../messages';

import { faultWords } from '../problems/problems';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Notice } from '../ui/Notice';

export function JoinForm(): JSX.Element {
  const { snapshot, settings, network, invite, send } = useServices();
  const { joining, isStillTrying, problem } = snapshot.value;
  const invited = invite === null ? null : readInvite(invite);
  const invitedCode = invited && 'code' in invited ? invited.code : null;
  const [typed, setTyped] = useState(invitedCode ?? invite ?? '');
  const [submitted, setSubmitted] = useState(false);
  const id = useId();

  // The box shows an invite's code alone, but the invite's broker goes with it.
  const reading = invited && typed === invitedCode ? invited : readInvite(typed);
  const otherBroker = reading.broker === network.value.brokerUrl ? null : reading.broker;
  const fault = submitted && 'fault' in reading ? faultWords(reading) : null;

  const expected = 'code' in reading && !otherBroker ? reading.code : null;
  useEffect(() => {
    if (expected) send({ type: 'expectJoin', code: expected });
  }, [expected]);

  function join(): void {
    if (!('code' in reading)) return;
    setSubmitted(false);
    send({ type: 'join', name: settings.value.name, code: reading.code, broker: otherBroker });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (joining) return;
    if (problem) send({ type: 'dismissProblem' });
    setSubmitted(true);
    if (!otherBroker) join();
  }

  return (
    <form id="join" class="stack" onSubmit={submit}>
      <div class="field">
        <label for={id}>{t.home.gameCode()}</label>
        <div class="row">
          <input
            id={id}
            class={classes('input code-input', settings.value.hideHand && 'masked')}
            value={typed}
            // One over the limit, so that a paste which is cut short is refused and not misread.
            maxLength={MAX_INVITE_LENGTH + 1}
            readOnly={joining}
            aria-invalid={fault !== null}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
            placeholder={t.home.codePlaceholder()}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setSubmitted(false);
            }}
          />
          <Button type="submit" kind={typed ? 'primary' : 'plain'} aria-disabled={joining}>
            {t.home.join()}
          </Button>
        </div>
      </div>
      {fault && <Notice alert>{fault}</Notice>}
      {submitted && !fault && otherBroker && (
        <div class="stack" role="status">
          <Notice icon={<Globe />}>{t.home.otherBroker({ broker: otherBroker })}</Notice>
          <div class="row">
            <Button class="fill" kind="primary" onClick={join}>
              {t.home.useBroker()}
            </Button>
            <Button onClick={() => setSubmitted(false)}>{t.common.cancel()}</Button>
          </div>
        </div>
      )}
      {joining && (
        <div class="row joining" role="status">
          <LoaderCircle size={18} />
          <span class="fill">{isStillTrying ? t.problems.stillJoining() : t.home.looking()}</span>
          <Button size="small" onClick={() => send({ type: 'leave' })}>
            {t.common.cancel()}
          </Button>
        </div>
      )}
    </form>
  );
}

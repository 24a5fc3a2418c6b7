import { t } from '../../messages';
import { LanguagePicker } from '../language/LanguagePicker';
import './home.css';
import { Layers } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_NAME_UNITS } from '../../engine/room/names';
import { AppMenu } from '../frame/AppMenu';
import { LocalNote } from '../invite/LocalNote';
import { TryIt } from '../mind/practice/TryIt';
import { ProblemNotice } from '../problems/ProblemNotice';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { CardFace } from '../ui/CardFace';
import { JoinForm } from './JoinForm';
import { SavedGame } from './SavedGame';

function Hero({ invited }: { invited: boolean }): JSX.Element {
  return (
    <header class="hero">
      <div class="hero-cards ripples">
        <CardFace card={null} />
        <CardFace card={null} />
        <CardFace card={1} />
      </div>
      <h1 class="wordmark">Tacit</h1>
      <p class="muted">{invited ? t.home.invited() : t.home.motto()}</p>
    </header>
  );
}

export function Home(): JSX.Element {
  const { snapshot, settings, changeSettings, invite, send } = useServices();
  const { joining, unfinished } = snapshot.value;
  const { name } = settings.value;
  const invited = invite !== null;
  const host = (
    <Button
      kind={invited ? 'plain' : 'primary'}
      size={invited ? undefined : 'big'}
      disabled={joining}
      onClick={() => send({ type: 'host', name, kind: 'mind' })}
    >
      {t.home.host()}
    </Button>
  );
  return (
    <div class="page home">
      <Hero invited={invited} />
      {unfinished.map((game) => (
        <SavedGame key={game.code} game={game} />
      ))}
      <div class="stack">
        <label class="field">
          {t.home.yourName()}
          <input
            class="input"
            value={name}
            form={invited ? 'join' : undefined}
            maxLength={MAX_NAME_UNITS}
            autocomplete="nickname"
            spellcheck={false}
            dir="auto"
            onInput={(event) => changeSettings({ name: event.currentTarget.value })}
          />
        </label>
        {!invited && host}
        <JoinForm />
        <ProblemNotice />
        <p class="or">{t.home.or()}</p>
        {invited && host}
        <TryIt />
        <Button
          icon={<Layers />}
          disabled={joining}
          onClick={() => send({ type: 'host', name, kind: 'tracker' })}
        >
          {t.home.track()}
        </Button>
      </div>
      <footer class="home-foot">
        <AppMenu />
        <LanguagePicker />
        <LocalNote />
        <p class="hint">{t.home.credit()}</p>
      </footer>
    </div>
  );
}

import { Bot, PanelRightOpen, Pin, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../messages';
import { Button } from '../ui/Button';
import { CardFace } from '../ui/CardFace';
import { Notice } from '../ui/Notice';
import '../styles/page.css';
import './welcome.css';

const FAN = [7, 37, 82];

const STEPS = [
  {
    Icon: Pin,
    title: t.welcome.pin,
    text: t.welcome.pinText,
  },
  {
    Icon: Users,
    title: t.welcome.gather,
    text: t.welcome.gatherText,
  },
  {
    Icon: Bot,
    title: t.welcome.tryNow,
    text: t.welcome.tryNowText,
  },
];

export function Welcome({ openPanel }: { openPanel(): Promise<void> }): JSX.Element {
  const [refused, setRefused] = useState(false);
  return (
    <main class="welcome">
      <div class="welcome-fan">
        {FAN.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <h1>{t.welcome.title()}</h1>
      <p class="welcome-lead">{t.welcome.lead()}</p>
      <Button
        kind="primary"
        size="big"
        icon={<PanelRightOpen />}
        onClick={() => openPanel().catch(() => setRefused(true))}
      >
        {t.welcome.openPanel()}
      </Button>
      {refused && <Notice alert>{t.welcome.panelRefused()}</Notice>}
      <ul class="welcome-steps">
        {STEPS.map(({ Icon, title, text }) => (
          <li key={title()} class="box">
            <Icon aria-hidden="true" />
            <h2>{title()}</h2>
            <p class="muted">{text()}</p>
          </li>
        ))}
      </ul>
      <p class="hint">{t.welcome.credit()}</p>
    </main>
  );
}

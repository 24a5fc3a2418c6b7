import { Bot, PanelRightOpen, Pin, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/Button';
import { CardFace } from '../ui/CardFace';
import { Notice } from '../ui/Notice';
import '../styles/page.css';
import './welcome.css';

const FAN = [7, 37, 82];

const STEPS = [
  {
    Icon: Pin,
    title: 'Keep it at hand',
    text: 'Pin Tacit from the puzzle piece in the toolbar. One click then opens the panel.',
  },
  {
    Icon: Users,
    title: 'Gather the table',
    text: 'On your call, one of you hosts and reads out the code. The others type it in.',
  },
  {
    Icon: Bot,
    title: 'Or try it now',
    text: 'Host a game and add a bot. You’ll be playing in ten seconds.',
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
      <h1>Welcome to Tacit</h1>
      <p class="welcome-lead">Play your cards in rising order, together, without a word.</p>
      <Button
        kind="primary"
        size="big"
        icon={<PanelRightOpen />}
        onClick={() => openPanel().catch(() => setRefused(true))}
      >
        Open the panel
      </Button>
      {refused && (
        <Notice alert>The browser kept the panel shut. Click Tacit’s icon in the toolbar.</Notice>
      )}
      <ul class="welcome-steps">
        {STEPS.map(({ Icon, title, text }) => (
          <li key={title} class="box">
            <Icon aria-hidden="true" />
            <h2>{title}</h2>
            <p class="muted">{text}</p>
          </li>
        ))}
      </ul>
      <p class="hint">An unofficial way to play The Mind, by Wolfgang Warsch (NSV, 2018).</p>
    </main>
  );
}

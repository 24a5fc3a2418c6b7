import { ChevronDown, Eye, EyeOff, Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { SecretPicture } from './mode-pictures';
import { QUESTIONS, RULES, type Topic, VARIANTS } from './topics';
import './guide.css';

function Illustrated({ title, text, Picture }: Topic): JSX.Element {
  return (
    <li class="guide-topic">
      <h4>{title}</h4>
      <Picture />
      <p>{text}</p>
    </li>
  );
}

/** Shut again at each visit, even for those who know: a newcomer may be looking on. */
function Secret(): JSX.Element {
  const { changeSettings } = useServices();
  const [open, setOpen] = useState(false);
  const toggle = (): void => {
    setOpen(!open);
    changeSettings({ knowsSecret: true });
  };
  return (
    <section class="stack">
      <h3 class="eyebrow">The secret</h3>
      <p>
        So how can you know when to play? Finding out is the best moment of a first game. Try one
        before you look.
      </p>
      <Button icon={open ? <EyeOff /> : <Eye />} aria-expanded={open} onClick={toggle}>
        {open ? 'Hide the secret' : 'Show me the secret'}
      </Button>
      {open && (
        <div class="guide-topic">
          <h4>You share a sense of time</h4>
          <SecretPicture />
          <p>
            Small cards come soon, and big cards late. The further yours is from the pile, the
            longer you wait. Don’t count seconds: feel it, and level by level your clocks grow
            together.
          </p>
        </div>
      )}
    </section>
  );
}

function TipsAgain(): JSX.Element {
  const { settings, changeSettings } = useServices();
  const fresh = settings.value.seenTips.length === 0;
  return (
    <Button
      kind="quiet"
      size="small"
      icon={<Lightbulb />}
      aria-disabled={fresh}
      onClick={() => changeSettings({ seenTips: [] })}
    >
      {fresh ? 'Tips will show as you play' : 'Show the tips again'}
    </Button>
  );
}

export function Guide(): JSX.Element {
  return (
    <div class="guide">
      <section class="stack">
        <h3 class="sr-only">The rules</h3>
        <ol class="guide-topics">
          {RULES.map((topic) => (
            <Illustrated key={topic.title} {...topic} />
          ))}
        </ol>
      </section>
      <section>
        <h3 class="eyebrow">People often ask</h3>
        {QUESTIONS.map(([question, answer]) => (
          <details key={question} class="guide-question">
            <summary>
              {question} <ChevronDown />
            </summary>
            <p>{answer}</p>
          </details>
        ))}
      </section>
      <section class="stack">
        <h3 class="eyebrow">More ways to play</h3>
        <p>
          The host can pick a short game, or a family game with fewer cards and more lives. Tables
          of five to eight are a house rule of ours.
        </p>
        <ul class="guide-topics">
          {VARIANTS.map((topic) => (
            <Illustrated key={topic.title} {...topic} />
          ))}
        </ul>
      </section>
      <Secret />
      <div class="stack guide-credit">
        <p class="hint">
          The Mind is a game by Wolfgang Warsch, published by NSV in 2018. Tacit is an unofficial
          way to play it apart. If you enjoy it, get the real cards too.
        </p>
        <TipsAgain />
      </div>
    </div>
  );
}

import { ChevronDown, Eye, EyeOff, Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../messages';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { SecretPicture } from './mode-pictures';
import { QUESTIONS, RULES, type Topic, VARIANTS } from './topics';
import './guide.css';

function Illustrated({ title, text, Picture }: Topic): JSX.Element {
  return (
    <li class="guide-topic">
      <h4>{title()}</h4>
      <Picture />
      <p>{text()}</p>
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
      <h3 class="eyebrow">{t.guide.secret()}</h3>
      <p>{t.guide.secretTease()}</p>
      <Button icon={open ? <EyeOff /> : <Eye />} aria-expanded={open} onClick={toggle}>
        {open ? t.guide.secretHide() : t.guide.secretShow()}
      </Button>
      {open && (
        <div class="guide-topic">
          <h4>{t.guide.secretTitle()}</h4>
          <SecretPicture />
          <p>{t.guide.secretText()}</p>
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
      {fresh ? t.guide.tipsWillShow() : t.guide.tipsAgain()}
    </Button>
  );
}

export function Guide(): JSX.Element {
  return (
    <div class="guide">
      <section class="stack">
        <h3 class="sr-only">{t.guide.rules()}</h3>
        <ol class="guide-topics">
          {RULES.map((topic) => (
            <Illustrated key={topic.title()} {...topic} />
          ))}
        </ol>
      </section>
      <section>
        <h3 class="eyebrow">{t.guide.questions()}</h3>
        {QUESTIONS.map(([question, answer]) => (
          <details key={question()} class="guide-question">
            <summary>
              {question()} <ChevronDown />
            </summary>
            <p>{answer()}</p>
          </details>
        ))}
      </section>
      <section class="stack">
        <h3 class="eyebrow">{t.guide.variants()}</h3>
        <p>{t.guide.variantsText()}</p>
        <ul class="guide-topics">
          {VARIANTS.map((topic) => (
            <Illustrated key={topic.title()} {...topic} />
          ))}
        </ul>
      </section>
      <Secret />
      <div class="stack guide-credit">
        <p class="hint">{t.guide.credit()}</p>
        <TipsAgain />
      </div>
    </div>
  );
}

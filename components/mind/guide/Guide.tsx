import { Eye, EyeOff, Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../messages';
import { Illustrated, Topics } from '../../guide/Topics';
import { useServices } from '../../services';
import { Button } from '../../ui/Button';
import { SecretPicture } from './mode-pictures';
import { QUESTIONS, RULES, VARIANTS } from './topics';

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
      <Topics rules={RULES} questions={QUESTIONS} />
      <section class="stack">
        <h3 class="eyebrow">{t.guide.variants()}</h3>
        <p>{t.guide.variantsAndSizes()}</p>
        <ul class="guide-topics">
          {VARIANTS.map((topic) => (
            <Illustrated key={topic.title()} {...topic} />
          ))}
        </ul>
      </section>
      <Secret />
      <div class="stack guide-credit">
        <p class="hint">{t.guide.credit()}</p>
        <p class="hint">{t.theGameGuide.alsoPlays()}</p>
        <TipsAgain />
      </div>
    </div>
  );
}

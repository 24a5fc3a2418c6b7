import './guide.css';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../messages';

export interface Topic {
  title(): string;
  text(): string;
  Picture(): JSX.Element;
}

export function Illustrated({ title, text, Picture }: Topic): JSX.Element {
  return (
    <li class="guide-topic">
      <h4>{title()}</h4>
      <Picture />
      <p>{text()}</p>
    </li>
  );
}

interface TopicsProps {
  rules: readonly Topic[];
  questions: readonly (readonly [question: () => string, answer: () => string])[];
}

/** How every guide begins: the rules in pictures, then what people often ask. */
export function Topics({ rules, questions }: TopicsProps): JSX.Element {
  return (
    <>
      <section class="stack">
        <h3 class="sr-only">{t.guide.rules()}</h3>
        <ol class="guide-topics">
          {rules.map((topic) => (
            <Illustrated key={topic.title()} {...topic} />
          ))}
        </ol>
      </section>
      <section>
        <h3 class="eyebrow">{t.guide.questions()}</h3>
        {questions.map(([question, answer]) => (
          <details key={question()} class="guide-question">
            <summary>
              {question()} <ChevronDown />
            </summary>
            <p>{answer()}</p>
          </details>
        ))}
      </section>
    </>
  );
}

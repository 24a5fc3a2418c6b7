import type { JSX } from 'preact';
import { t } from '../../../messages';
import { type Topic, Topics } from '../../guide/Topics';
import { EndPicture, PilesPicture, TalkPicture, TrickPicture, TurnPicture } from './pictures';

const RULES: Topic[] = [
  { title: t.theGameGuide.piles, text: t.theGameGuide.pilesText, Picture: PilesPicture },
  { title: t.theGameGuide.turn, text: t.theGameGuide.turnText, Picture: TurnPicture },
  { title: t.theGameGuide.trick, text: t.theGameGuide.trickText, Picture: TrickPicture },
  { title: t.theGameGuide.talk, text: t.theGameGuide.talkText, Picture: TalkPicture },
  { title: t.theGameGuide.end, text: t.theGameGuide.endText, Picture: EndPicture },
];

const QUESTIONS = [
  [t.theGameGuide.takeBackQuestion, t.theGameGuide.takeBackAnswer],
  [t.theGameGuide.drawQuestion, t.theGameGuide.drawAnswer],
  [t.theGameGuide.markQuestion, t.theGameGuide.markAnswer],
  [t.theGameGuide.dropQuestion, t.theGameGuide.dropAnswer],
  [t.theGameGuide.keysQuestion, t.theGameGuide.keysAnswer],
] as const;

export function Guide(): JSX.Element {
  return (
    <div class="guide">
      <Topics rules={RULES} questions={QUESTIONS} />
      <section class="stack">
        <h3 class="eyebrow">{t.guide.variants()}</h3>
        <p>{t.theGameGuide.variantsText()}</p>
      </section>
      <p class="hint guide-credit">{t.theGameGuide.credit()}</p>
    </div>
  );
}

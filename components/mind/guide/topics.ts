import {
  FULL_DECK,
  MAX_LIVES,
  MAX_STARS,
  MODES,
  type Reward,
} from '../../../engine/games/mind/rules/modes';
import { t } from '../../../messages';
import { formatList } from '../../../messages/formats';
import type { Topic } from '../../guide/Topics';
import { BlindPicture, ExtremePicture, ForgivePicture } from './mode-pictures';
import * as pictures from './rule-pictures';

// Nothing here may tell the secret: no word of time, waiting or pace.

const levelWords = (levels: readonly number[] = []): string => formatList(levels.map(String));

const earning = (wanted: Reward): string =>
  levelWords(
    Object.entries(MODES.classic.rewards).flatMap(([level, reward]) =>
      reward === wanted ? Number(level) : [],
    ),
  );

export const RULES: Topic[] = [
  {
    title: t.guide.deal,
    text: () => t.guide.dealText({ highest: FULL_DECK }),
    Picture: pictures.DealPicture,
  },
  {
    title: t.guide.order,
    text: t.guide.orderText,
    Picture: pictures.OrderPicture,
  },
  {
    title: t.guide.hush,
    text: t.guide.hushText,
    Picture: pictures.HushPicture,
  },
  {
    title: t.guide.ready,
    text: t.guide.readyText,
    Picture: pictures.ReadyPicture,
  },
  {
    title: t.guide.mistake,
    text: t.guide.mistakeText,
    Picture: pictures.MistakePicture,
  },
  {
    title: t.guide.star,
    text: t.guide.starText,
    Picture: pictures.StarPicture,
  },
  {
    title: t.guide.win,
    text: t.guide.winText,
    Picture: pictures.WinPicture,
  },
];

export const QUESTIONS: [question: () => string, answer: () => string][] = [
  [t.guide.hintQuestion, t.guide.hintAnswer],
  [t.guide.twoCardsQuestion, t.guide.twoCardsAnswer],
  [t.guide.restartQuestion, t.guide.restartAnswer],
  [t.guide.starQuestion, t.guide.starAnswer],
  [t.guide.sameCardQuestion, t.guide.sameCardAnswer],
  [
    t.guide.rewardQuestion,
    () =>
      t.guide.rewardAnswer({
        starLevels: earning('star'),
        lifeLevels: earning('life'),
        stars: MAX_STARS,
        lives: MAX_LIVES,
      }),
  ],
  [t.guide.togetherQuestion, t.guide.togetherAnswer],
];

const { up, down } = MODES.extreme.faceDown;

export const VARIANTS: Topic[] = [
  {
    title: t.mind.blind,
    text: t.guide.blindText,
    Picture: BlindPicture,
  },
  {
    title: t.mind.extreme,
    text: () =>
      t.guide.extremeText({
        highest: FULL_DECK / 2,
        upLevels: levelWords(up),
        downLevels: levelWords(down),
      }),
    Picture: ExtremePicture,
  },
  {
    title: t.panel.forgive,
    text: t.guide.forgiveText,
    Picture: ForgivePicture,
  },
];

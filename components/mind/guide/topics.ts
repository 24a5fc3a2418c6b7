import type { JSX } from 'preact';
import {
  FULL_DECK,
  MAX_LIVES,
  MAX_STARS,
  MODES,
  type Reward,
} from '../../../engine/games/mind/rules/modes';
import { listWords } from '../../ui/words';
import { BlindPicture, ExtremePicture, ForgivePicture } from './mode-pictures';
import * as pictures from './rule-pictures';

// Nothing here may tell the secret: no word of time, waiting or pace.

export interface Topic {
  title: string;
  text: string;
  Picture(): JSX.Element;
}

const levelWords = (levels: readonly number[] = []): string => listWords(levels.map(String));

const earning = (wanted: Reward): string =>
  levelWords(
    Object.entries(MODES.classic.rewards).flatMap(([level, reward]) =>
      reward === wanted ? Number(level) : [],
    ),
  );

export const RULES: Topic[] = [
  {
    title: 'Get your cards',
    text: `The cards go from 1 to ${FULL_DECK}. You get one at level 1, two at level 2, and so on. Only you can see yours.`,
    Picture: pictures.DealPicture,
  },
  {
    title: 'Play from small to big',
    text: 'You are one team, with one pile. There are no turns. Think yours is the smallest card left? Play it.',
    Picture: pictures.OrderPicture,
  },
  {
    title: 'No telling',
    text: 'No words, no fingers, no winks. Nobody may tell or show what they hold.',
    Picture: pictures.HushPicture,
  },
  {
    title: 'Start together',
    text: 'Play begins when everyone is Ready. Anyone can press Stop to take a breath. It is always free.',
    Picture: pictures.ReadyPicture,
  },
  {
    title: 'A mistake costs a life',
    text: 'Someone still had a smaller card? The team loses one life, the smaller cards are put aside, and you go on.',
    Picture: pictures.MistakePicture,
  },
  {
    title: 'A star helps',
    text: 'If everyone puts a hand up, you throw a star. It takes away each player’s smallest card.',
    Picture: pictures.StarPicture,
  },
  {
    title: 'Climb to the top',
    text: 'Empty every hand to finish a level. Some levels give a star or a life. Finish the last one and you all win. Lose your last life and the game is over.',
    Picture: pictures.WinPicture,
  },
];

export const QUESTIONS: [question: string, answer: string][] = [
  [
    'Can I give a tiny hint?',
    'No, none at all: no nods, sighs or agreed signs. Between levels, talk about the cards that are gone as much as you like.',
  ],
  [
    'I hold 41 and 42. Can I play both at once?',
    'One card at a time, your smallest first. Each needs its own press.',
  ],
  [
    'Does a mistake restart the level?',
    'No. The played card stays on the pile and the level goes on. It costs one life, however many cards it skipped.',
  ],
  [
    'Who has to agree to a star?',
    'Everyone, even players with no cards left. It takes one card from each hand, and the pile stays as it was.',
  ],
  ['Can the same card come again?', 'Yes. Every card is shuffled back in for each level.'],
  [
    'Which levels give a reward?',
    `A star for levels ${earning('star')}, and a life for ${earning('life')}. You can hold ${MAX_STARS} stars and ${MAX_LIVES} lives.`,
  ],
  [
    'What if two of us press together?',
    'That is a close call, and it costs nothing. Tacit goes by when you pressed, so a bad connection never costs a life.',
  ],
];

const { up, down } = MODES.extreme.faceDown;

export const VARIANTS: Topic[] = [
  {
    title: 'Blind',
    text: 'Cards go face down, and the pile is turned over when the level ends. Each mistake then costs a life, or just one for the whole level if the host chooses. Play on blind after a win, or start that way.',
    Picture: BlindPicture,
  },
  {
    title: 'Extreme',
    text: `Two piles at once: one rises from 1 while the other falls from ${FULL_DECK / 2}. Play your smallest rising card or your biggest falling one, and pick which of them a star takes. In Tacit the rising pile is face down at levels ${levelWords(up)}, and the falling pile at ${levelWords(down)}.`,
    Picture: ExtremePicture,
  },
  {
    title: 'Forgive',
    text: 'A finger slipped? If everyone agrees, you get back the life just lost, even the last one. A level that was played to its end then counts as complete. The game is then marked as assisted.',
    Picture: ForgivePicture,
  },
];

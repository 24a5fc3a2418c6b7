import type { BestMoment } from '../../../engine/games/mind/debrief/best-moment';
import type { Debrief } from '../../../engine/games/mind/debrief/debrief';
import { cardsToGo, isWhole } from '../../../engine/games/mind/debrief/finished';
import type { Feat } from '../../../engine/games/mind/debrief/titles';
import { faceOf } from '../../../engine/games/mind/rules/cards';
import { totalsOf } from '../../../engine/games/mind/rules/totals';
import { count, type Words } from '../../ui/words';

function winWords(debrief: Debrief): string {
  const { level, lives } = debrief;
  if (totalsOf(debrief).mistakes === 0 && isWhole(debrief))
    return `Level ${level}, without a single mistake.`;
  if (lives === 1) return `Level ${level}, on the very last life.`;
  return `Level ${level}, with ${lives} lives left.`;
}

function nearnessWords(debrief: Debrief): string {
  const { level, rules } = debrief;
  const cards = cardsToGo(debrief);
  if (cards === 0) return `Level ${level} of ${rules.lastLevel}, played to its last card.`;
  return level === rules.lastLevel
    ? `The last level, with ${count(cards, 'card')} to go.`
    : `Level ${level} of ${rules.lastLevel}, with ${count(cards, 'card')} to go.`;
}

function lossTitle({ level, rules: { firstLevel, lastLevel }, preset }: Debrief): string {
  const share = (level - firstLevel + 1) / (lastLevel - firstLevel + 1);
  if (share >= 0.8) return 'So close!';
  if (preset === 'family') return 'Well played!';
  if (share >= 0.5) return 'What a run!';
  return level > firstLevel ? 'A good start' : 'Just warming up';
}

/** The detail names nobody, so that it suits the poster too. */
export const outcomeWords = (debrief: Debrief): Words =>
  debrief.outcome === 'won'
    ? { title: 'You won!', detail: winWords(debrief) }
    : { title: lossTitle(debrief), detail: nearnessWords(debrief) };

/** The cards on the felt show who played them. */
export function momentWords({ kind, level, moves }: BestMoment): string {
  const faces = moves.map(({ card }) => faceOf(card));
  const [first, last] = [faces[0], faces.at(-1)];
  switch (kind) {
    case 'tightRun':
      return faces.length > 3
        ? `${faces.length} cards from ${first} to ${last}, without a word.`
        : `${faces.join(', ')}, without a word.`;
    case 'closeCall':
      return `${first} and ${last}, pressed in the same breath.`;
    case 'cleanLevel':
      return `Level ${level} went like clockwork.`;
    case 'nearestPair':
      return `${first}, then ${last}, just as it should be.`;
    case 'goodCard':
      return `The ${first} came at just the right time.`;
  }
}

const TITLE_NAMES: Record<Feat['kind'], string> = {
  mindReader: 'Mind Reader',
  leaper: 'Long Jumper',
  photoFinish: 'Photo Finisher',
  patient: 'Nerves of Steel',
  finisher: 'Grand Finisher',
  stargazer: 'Stargazer',
  keeper: 'Secret Keeper',
  opener: 'Icebreaker',
  closer: 'The Last Word',
  soloist: 'Soloist',
  flawless: 'Safe Hands',
  daredevil: 'Daredevil',
  steady: 'Team Player',
};

function proofWords(feat: Feat): string {
  switch (feat.kind) {
    case 'mindReader':
      return `Followed a teammate’s ${faceOf(feat.from)} with ${faceOf(feat.card)}.`;
    case 'leaper':
      return `Leapt safely from ${faceOf(feat.from)} to ${faceOf(feat.card)}.`;
    case 'photoFinish':
      return `Got the ${faceOf(feat.card)} through a close call.`;
    case 'patient':
      return `Held ${faceOf(feat.card)} through the longest silence.`;
    case 'finisher':
      return `Played the winning ${faceOf(feat.card)}.`;
    case 'stargazer':
      return `Gave the ${faceOf(feat.card)} to a star.`;
    case 'keeper':
      return `Looked after the ${faceOf(feat.card)}.`;
    case 'opener':
      return `Went first in ${feat.count} levels.`;
    case 'closer':
      return `Played the last card of ${feat.count} levels.`;
    case 'soloist':
      return `Laid ${feat.count} cards in a row.`;
    case 'flawless':
      return `Played ${feat.count} cards, and never slipped.`;
    case 'daredevil':
      return `Boldly went too soon, ${feat.count} times.`;
    case 'steady':
      return `Played ${count(feat.count, 'card')} in order.`;
  }
}

export const titleWords = (feat: Feat): Words => ({
  title: TITLE_NAMES[feat.kind],
  detail: proofWords(feat),
});

import type { JSX } from 'preact';
import { BOX_PLAYERS, MODES, type Mode } from '../../../engine/games/mind/rules/modes';
import type { Options, Rules } from '../../../engine/games/mind/rules/options';
import { count, listWords } from '../../ui/words';
import { Token } from '../pieces/Tokens';
import { PILE_NAMES } from '../words';

const MODE_WORDS: Record<Mode, string> = {
  classic: 'Play every card in rising order, without a word.',
  blind: 'Cards go face down, and are turned over when the level ends.',
  extreme: 'Two piles at once: one rises and one falls.',
};

function scheduleWords({ firstLevel, lastLevel }: Rules): string {
  const piles = MODES.extreme.piles.flatMap((pile) => {
    const levels = MODES.extreme.faceDown[pile] ?? [];
    const played = levels.filter((level) => level >= firstLevel && level <= lastLevel).map(String);
    return played.length ? [`the ${PILE_NAMES[pile]} pile at level ${listWords(played)}`] : [];
  });
  return piles.length ? `Face down, by Tacit’s own schedule: ${piles.join('; ')}.` : '';
}

interface RulesInForceProps {
  rules: Rules;
  options: Options;
  players: number;
}

export function RulesInForce({ rules, options, players }: RulesInForceProps): JSX.Element {
  const { mode, deckSize, firstLevel, lastLevel, lives, stars } = rules;
  const tags = [
    players > BOX_PLAYERS && `House rule: ${players} players`,
    Object.keys(options.custom).length > 0 && 'Custom setup',
    rules.oneLifePerLevel && mode !== 'classic' && 'One life per faulty level',
    options.pulseMs !== null && 'Assisted: training pulse',
  ].filter((tag) => tag !== false);
  return (
    <section class="rules box" aria-label="Rules in force">
      <p>{MODE_WORDS[mode]}</p>
      <ul class="rules-figures plain-list">
        <li>
          <b>{firstLevel === 1 ? lastLevel : `${firstLevel}–${lastLevel}`}</b>{' '}
          {lastLevel === 1 ? 'level' : 'levels'}
        </li>
        <li>
          <b>{deckSize}</b> cards
        </li>
        <li>
          <Token kind="life" /> {count(lives, 'life', 'lives')}
        </li>
        <li>
          <Token kind="star" /> {count(stars, 'star')}
        </li>
      </ul>
      {mode === 'extreme' && <p class="hint">{scheduleWords(rules)}</p>}
      {tags.length > 0 && (
        <p class="row wrap">
          {tags.map((tag) => (
            <span key={tag} class="tag">
              {tag}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}

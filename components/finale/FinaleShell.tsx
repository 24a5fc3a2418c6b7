import './finale.css';
import { Trophy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../messages';
import { Character, seatStyle } from '../ui/Character';
import { classes } from '../ui/classes';
import { seatOf } from '../ui/words';
import { SCENE, TeamScene } from './art';
import { Extras, type ExtrasProps } from './Extras';
import type { Story } from './story';

function Titles({ titles, players }: Story): JSX.Element {
  return (
    <ul class="finale-titles plain-list" aria-label={t.finale.titles()}>
      {titles.map(({ seat, title, detail }, index) => {
        const { name, colour = 0 } = seatOf(players, seat) ?? {};
        return (
          <li key={seat} style={{ ...seatStyle(colour), '--index': index }}>
            <Character colour={colour} />
            <p>
              <bdi>{name}</bdi> <b>{title}</b> <span class="hint">{detail}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

interface FinaleShellProps extends ExtrasProps {
  isNewBest: boolean;
  /** A picture of how far the team came. */
  progress: ComponentChildren;
  /** What only the table knows: the cards that ended the game. */
  children?: ComponentChildren;
}

/** A finished game, at the table or from the history. */
export function FinaleShell({
  isNewBest,
  progress,
  children,
  ...extras
}: FinaleShellProps): JSX.Element {
  const { story } = extras;
  const { outcome, cause, title, detail, moment } = story;
  return (
    <div class={classes('finale', outcome)}>
      <div class="finale-stage">
        <header>
          <h2>
            {outcome === 'lost' && <span class="eyebrow">{cause}</span>}{' '}
            <span class="finale-headline">{title}</span>
          </h2>
          <p>{detail}</p>
          {isNewBest && (
            <p class="finale-best">
              <Trophy /> {t.finale.newBest()}
            </p>
          )}
        </header>
        {progress}
        <svg class="finale-scene" viewBox={`0 0 ${SCENE.width} ${SCENE.height}`} aria-hidden="true">
          <TeamScene {...story} />
        </svg>
        {moment && (
          <section class="finale-moment" aria-label={t.finale.bestMoment()}>
            <h3 class="eyebrow">{t.finale.bestMoment()}</h3>
            <p>{moment.words}</p>
          </section>
        )}
      </div>
      <div class="finale-rest">
        <Titles {...story} />
        {children}
        <Extras {...extras} />
      </div>
    </div>
  );
}

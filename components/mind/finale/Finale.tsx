import './finale.css';
import { Trophy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { bestMoment } from '../../../engine/games/mind/debrief/best-moment';
import type { Debrief } from '../../../engine/games/mind/debrief/debrief';
import { titlesOf } from '../../../engine/games/mind/debrief/titles';
import { isNewBest } from '../../../engine/history/records';
import { t } from '../../../messages';
import { useServices } from '../../services';
import { Character, seatStyle } from '../../ui/Character';
import { classes } from '../../ui/classes';
import { seatOf } from '../../ui/words';
import { SCENE, TeamScene } from './art';
import { Extras } from './Extras';
import { Progress } from './Progress';
import { momentWords, outcomeWords, titleWords } from './words';

function Titles({ debrief }: { debrief: Debrief }): JSX.Element {
  return (
    <ul class="finale-titles plain-list" aria-label={t.finale.titles()}>
      {titlesOf(debrief).map((feat, index) => {
        const { name, colour = 0 } = seatOf(debrief.players, feat.seat) ?? {};
        const { title, detail } = titleWords(feat);
        return (
          <li key={feat.seat} style={{ ...seatStyle(colour), '--index': index }}>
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

interface FinaleProps {
  debrief: Debrief;
  /** Milliseconds since 1970. */
  endedAt: number;
  /** What only the table knows: the cards that ended the game. */
  children?: ComponentChildren;
}

/** A finished game, at the table or from the history. */
export function Finale({ debrief, endedAt, children }: FinaleProps): JSX.Element {
  const { history } = useServices();
  const isWon = debrief.outcome === 'won';
  const { title, detail } = outcomeWords(debrief);
  const moment = bestMoment(debrief);
  return (
    <div class={classes('finale', debrief.outcome)}>
      <div class="finale-stage">
        <header>
          <h2>
            {!isWon && <span class="eyebrow">{t.mind.lost()}</span>}{' '}
            <span class="finale-headline">{title}</span>
          </h2>
          <p>{detail}</p>
          {isNewBest(history.value, debrief.id) && (
            <p class="finale-best">
              <Trophy /> {t.finale.newBest()}
            </p>
          )}
        </header>
        <Progress debrief={debrief} />
        <svg class="finale-scene" viewBox={`0 0 ${SCENE.width} ${SCENE.height}`} aria-hidden="true">
          <TeamScene debrief={debrief} moment={moment} />
        </svg>
        {moment && (
          <section class="finale-moment" aria-label={t.finale.bestMoment()}>
            <h3 class="eyebrow">{t.finale.bestMoment()}</h3>
            <p>{momentWords(moment)}</p>
          </section>
        )}
      </div>
      <div class="finale-rest">
        <Titles debrief={debrief} />
        {children}
        <Extras debrief={debrief} endedAt={endedAt} />
      </div>
    </div>
  );
}

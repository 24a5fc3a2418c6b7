import type { JSX } from 'preact';
import type { Player } from '../../../engine/games/mind/debrief/debrief';
import { closestRace } from '../../../engine/games/mind/debrief/races';
import type { LevelRecord } from '../../../engine/games/mind/rules/moves';
import type { Rules } from '../../../engine/games/mind/rules/options';
import { t } from '../../../messages';
import { Chart, Drawn } from './Chart';
import { EVENTS, levelChart } from './level-chart';
import { useKnowsSecret } from './Secret';
import { chartWords, raceWords } from './words';

interface LevelProps {
  record: LevelRecord;
  seats: Player[];
}

function Key({ record }: { record: LevelRecord }): JSX.Element {
  const marked = Object.values(EVENTS).filter(({ happened }) => record.moves.some(happened));
  return (
    <div class="debrief-key" aria-hidden="true">
      {marked.map(({ name, look }) => (
        <span key={look.d}>
          <Drawn
            width={11}
            height={11}
            drawing={[{ ...look, icon: { x: 5.5, y: 5.5, size: 11 } }]}
          />
          {name()}
        </span>
      ))}
    </div>
  );
}

/** One level's chart and closest call, with no frame. */
export function LevelStory({ record, seats, rules }: LevelProps & { rules: Rules }): JSX.Element {
  const knowsSecret = useKnowsSecret();
  const race = closestRace([record]);
  return (
    <>
      {knowsSecret && (
        <>
          <Chart
            class="debrief-level-chart"
            label={chartWords(record, seats, rules.mode)}
            draw={(size) => levelChart(record, rules, seats, size)}
          />
          <Key record={record} />
        </>
      )}
      {race && (
        <p class="debrief-race">
          {t.debrief.closestCall({ race: raceWords(race, seats, rules.mode, knowsSecret) })}
        </p>
      )}
    </>
  );
}

import { ImageDown, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Convergence, convergence, playerPaces } from '../../engine/games/mind/debrief/team';
import { totalsOf } from '../../engine/games/mind/rules/totals';
import type { GameView, MindSeat } from '../../engine/games/mind/view';
import { isNewBest } from '../../engine/history/records';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { Notice } from '../ui/Notice';
import { nameOf } from '../ui/words';
import { Chart } from './Chart';
import { LevelStory } from './LevelDebrief';
import { savePicture } from './picture';
import { HeldBack, useKnowsSecret } from './Secret';
import { convergenceChart, paceLane } from './team-charts';
import { convergenceWords, coverageWords, paceWords, tallyWords, verdictWords } from './words';

interface GameProps {
  game: GameView;
  seats: MindSeat[];
}

type TeamProps = GameProps & { found: Convergence | null };

function Pace({ game, seats, found }: TeamProps): JSX.Element {
  const all = playerPaces(game.levels, game.rules);
  return (
    <section class="box debrief-part">
      <h3>Fast and slow</h3>
      <ul class="debrief-paces">
        {all.map((pace) => (
          <li key={pace.seat}>
            <bdi>{nameOf(seats, pace.seat)}</bdi>
            <Chart draw={(size) => paceLane(pace, all, seats, size)} />
            <span class="muted">{verdictWords(pace)}</span>
          </li>
        ))}
      </ul>
      <p class="hint">{paceWords(all, seats, found?.trend)}</p>
    </section>
  );
}

function Converging({ seats, found }: TeamProps): JSX.Element | null {
  if (!found) return null;
  const { title, detail } = convergenceWords(found);
  return (
    <section class="box debrief-part">
      <h3>{title}</h3>
      <Chart class="debrief-funnel" draw={(size) => convergenceChart(found, seats, size)} />
      <p class="hint">{detail}</p>
    </section>
  );
}

function Levels({ game, seats }: GameProps): JSX.Element | null {
  const [chosen, choose] = useState<number | null>(null);
  const record = game.levels.find(({ level }) => level === chosen) ?? game.levels.at(-1);
  if (!record) return null;
  const options = game.levels.map(({ level }) => ({
    value: level,
    label: `Level ${level}`,
    shown: level,
  }));
  return (
    <section class="box debrief-part">
      <h3>Level by level</h3>
      {options.length > 1 && (
        <Choice label="Chart" hideLabel options={options} value={record.level} onChange={choose} />
      )}
      <LevelStory record={record} seats={seats} rules={game.rules} />
    </section>
  );
}

function SaveButton({ game, seats }: GameProps): JSX.Element {
  const { download } = useServices();
  const [failed, setFailed] = useState(false);
  const save = (): Promise<void> =>
    savePicture(game, seats, download).then(
      () => setFailed(false),
      () => setFailed(true),
    );
  return (
    <>
      <Button icon={<ImageDown />} onClick={save}>
        Save as a picture
      </Button>
      {failed && (
        <Notice alert>The browser couldn’t make the picture. Take a screenshot instead.</Notice>
      )}
    </>
  );
}

export function GameDebrief(props: GameProps): JSX.Element {
  const { game } = props;
  const { history } = useServices();
  const knowsSecret = useKnowsSecret();
  const found = convergence(game.levels, game.rules);
  const coverage = coverageWords(game);
  return (
    <section class="stack debrief-game" aria-label="Game debrief" tabIndex={-1}>
      {isNewBest(history.value, game.id) && (
        <p class="debrief-best">
          <Trophy /> A new best for this team
        </p>
      )}
      <ul class="debrief-tally">
        {tallyWords(totalsOf(game)).map(([amount, what]) => (
          <li key={what}>
            <b>{amount}</b> {what}
          </li>
        ))}
      </ul>
      {coverage && <p class="hint">{coverage}</p>}
      {knowsSecret ? (
        <>
          <Pace {...props} found={found} />
          <Converging {...props} found={found} />
          <Levels key={game.id} {...props} />
          <SaveButton {...props} />
        </>
      ) : (
        <HeldBack what="The debrief" />
      )}
    </section>
  );
}

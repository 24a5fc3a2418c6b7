import { Trash2, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Best, bestsOf, type GameRecord, teamKey } from '../../engine/history/records';
import { t } from '../../messages';
import { withShownNames } from '../../messages/names';
import { Finale } from '../mind/finale/Finale';
import { WinPicture } from '../mind/guide/rule-pictures';
import { MODE_LABELS } from '../mind/words';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Notice } from '../ui/Notice';
import { SheetButton } from '../ui/SheetButton';
import { dayWords, resultWords, teamWords, variantWords } from './words';
import './history.css';

const GAMES_AT_FIRST = 5;

function Result({ game }: { game: GameRecord }): JSX.Element {
  return (
    <span class={classes('history-result', game.outcome)}>
      {game.outcome === 'won' && <Trophy />}
      {resultWords(game)}
    </span>
  );
}

/** A stair for each level: full once it was completed, and an outline until then. */
function Stairs({ game: { rules, level, outcome } }: { game: GameRecord }): JSX.Element {
  const steps = Array.from({ length: rules.lastLevel }, (_, index) => index + 1);
  return (
    <div class="history-stairs" aria-hidden="true">
      {steps.slice(rules.firstLevel - 1).map((step) => (
        <span
          key={step}
          class={classes((step < level || outcome === 'won') && 'climbed')}
          style={{ height: `${30 + (70 * step) / rules.lastLevel}%` }}
        />
      ))}
    </div>
  );
}

/** Nothing for a game with no debrief: one of real cards, or too old. */
function LookBack({ game }: { game: GameRecord }): JSX.Element | null {
  const debrief = useServices().debriefs.value.find(({ id }) => id === game.id);
  if (!debrief) return null;
  const players = withShownNames(
    debrief.players.map((player) => ({
      ...player,
      bot: game.team.find(({ name }) => name === player.name)?.bot,
    })),
  );
  return (
    <SheetButton
      class="history-open"
      size="small"
      title={dayWords(game)}
      face={t.history.debrief()}
      aria-label={t.history.debriefOf({
        result: resultWords(game),
        team: teamWords(game),
        day: dayWords(game),
      })}
    >
      <Finale debrief={{ ...debrief, players }} endedAt={game.endedAt} />
    </SheetButton>
  );
}

function TeamBests({ team, bests }: { team: string; bests: Best[] }): JSX.Element {
  return (
    <section class="box history-team">
      <h4>{team}</h4>
      <ul class="history-list">
        {bests.map(({ game }) => (
          <li key={game.id}>
            <span>{MODE_LABELS[game.rules.mode]()}</span>
            <Result game={game} />
            <Stairs game={game} />
            <span class="hint">{[...variantWords(game), dayWords(game)].join(' · ')}</span>
            <LookBack game={game} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Bests({ games }: { games: GameRecord[] }): JSX.Element {
  const teams = new Map<string, { team: string; bests: Best[] }>();
  for (const best of bestsOf(games)) {
    const key = teamKey(best.game);
    teams.set(key, { team: teamWords(best.game), bests: [...(teams.get(key)?.bests ?? []), best] });
  }
  return (
    <section class="stack">
      <h3 class="eyebrow">{t.history.bestLevels()}</h3>
      {[...teams].map(([key, team]) => (
        <TeamBests key={key} {...team} />
      ))}
    </section>
  );
}

function Recent({ games }: { games: GameRecord[] }): JSX.Element {
  const [all, showAll] = useState(false);
  return (
    <section class="stack">
      <h3 class="eyebrow">{t.history.latestGames()}</h3>
      <ul class="history-list">
        {games.slice(0, all ? undefined : GAMES_AT_FIRST).map((game) => (
          <li key={game.id}>
            <span>{teamWords(game)}</span>
            <Result game={game} />
            <span class="hint">
              {[MODE_LABELS[game.rules.mode](), ...variantWords(game), dayWords(game)].join(' · ')}
            </span>
            <LookBack game={game} />
          </li>
        ))}
      </ul>
      {games.length > GAMES_AT_FIRST && (
        <Button kind="quiet" size="small" aria-expanded={all} onClick={() => showAll(!all)}>
          {all ? t.history.showFewer() : t.history.showAll({ count: games.length })}
        </Button>
      )}
    </section>
  );
}

function Clear({ games, onClear }: { games: number; onClear(): void }): JSX.Element {
  const [asking, ask] = useState(false);
  return (
    <div class="stack">
      <Button icon={!asking && <Trash2 />} onClick={() => ask(!asking)}>
        {asking ? t.history.keep() : t.history.clear()}
      </Button>
      {asking && (
        <Button
          kind="danger"
          icon={<Trash2 />}
          ref={(button) => button?.scrollIntoView({ block: 'nearest' })}
          onClick={onClear}
        >
          {t.history.delete({ count: games })}
        </Button>
      )}
    </div>
  );
}

export function History(): JSX.Element {
  const { history, historyDamaged, clearHistory } = useServices();
  const whole = useRef<HTMLDivElement>(null);
  const games = history.value;
  const clear = (): void => {
    whole.current?.focus();
    clearHistory();
  };
  return (
    <div ref={whole} class="history" tabIndex={-1}>
      {historyDamaged.value && <Notice alert>{t.history.damaged()}</Notice>}
      {games.length > 0 ? (
        <>
          <Bests games={games} />
          <Recent games={games} />
        </>
      ) : (
        <div class="stack history-empty">
          <WinPicture />
          <h3>{t.history.empty()}</h3>
          <p class="hint">{t.history.emptyHint()}</p>
        </div>
      )}
      {(games.length > 0 || historyDamaged.value) && <Clear games={games.length} onClear={clear} />}
      <p class="hint history-empty">{t.history.staysHere()}</p>
    </div>
  );
}

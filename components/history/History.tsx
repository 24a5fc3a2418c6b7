import { Trash2, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type AnyRecord, type Best, bestsOf, teamKey } from '../../engine/history/records';
import { t } from '../../messages';
import { WinPicture } from '../mind/guide/rule-pictures';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Notice } from '../ui/Notice';
import { SheetButton } from '../ui/SheetButton';
import { dayWords, teamWords } from './words';
import './history.css';
import { type Entry, entryOf } from './entries';

const GAMES_AT_FIRST = 5;

const useEntry = (game: AnyRecord): Entry => entryOf(game, useServices().debriefs.value);

function Result({ game }: { game: AnyRecord }): JSX.Element {
  const { result } = useEntry(game);
  return (
    <span class={classes('history-result', game.outcome)}>
      {game.outcome === 'won' && <Trophy />}
      {result}
    </span>
  );
}

function LookBack({ game }: { game: AnyRecord }): JSX.Element | null {
  const { result, finale } = useEntry(game);
  if (!finale) return null;
  return (
    <SheetButton
      class="history-open"
      size="small"
      title={dayWords(game)}
      face={t.history.debrief()}
      aria-label={t.history.debriefOf({
        result,
        team: teamWords(game),
        day: dayWords(game),
      })}
    >
      {finale}
    </SheetButton>
  );
}

function BestGame({ game }: { game: AnyRecord }): JSX.Element {
  const { name, notes, progress } = useEntry(game);
  return (
    <li>
      <span>{name}</span>
      <Result game={game} />
      {progress}
      <span class="hint">{[...notes, dayWords(game)].join(' · ')}</span>
      <LookBack game={game} />
    </li>
  );
}

function RecentGame({ game }: { game: AnyRecord }): JSX.Element {
  const { name, notes } = useEntry(game);
  return (
    <li>
      <span>{teamWords(game)}</span>
      <Result game={game} />
      <span class="hint">{[name, ...notes, dayWords(game)].join(' · ')}</span>
      <LookBack game={game} />
    </li>
  );
}

function TeamBests({ team, bests }: { team: string; bests: Best<AnyRecord>[] }): JSX.Element {
  return (
    <section class="box history-team">
      <h4>{team}</h4>
      <ul class="history-list">
        {bests.map(({ game }) => (
          <BestGame key={game.id} game={game} />
        ))}
      </ul>
    </section>
  );
}

function Bests({ games }: { games: AnyRecord[] }): JSX.Element {
  const teams = new Map<string, { team: string; bests: Best<AnyRecord>[] }>();
  for (const best of bestsOf(games)) {
    const key = teamKey(best.game);
    teams.set(key, { team: teamWords(best.game), bests: [...(teams.get(key)?.bests ?? []), best] });
  }
  return (
    <section class="stack">
      <h3 class="eyebrow">{t.history.bestGames()}</h3>
      {[...teams].map(([key, team]) => (
        <TeamBests key={key} {...team} />
      ))}
    </section>
  );
}

function Recent({ games }: { games: AnyRecord[] }): JSX.Element {
  const [all, showAll] = useState(false);
  return (
    <section class="stack">
      <h3 class="eyebrow">{t.history.latestGames()}</h3>
      <ul class="history-list">
        {games.slice(0, all ? undefined : GAMES_AT_FIRST).map((game) => (
          <RecentGame key={game.id} game={game} />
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
  const { history, theGameHistory, historyDamaged, clearHistory } = useServices();
  const whole = useRef<HTMLDivElement>(null);
  const games = [...history.value, ...theGameHistory.value].sort((a, b) => b.endedAt - a.endedAt);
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

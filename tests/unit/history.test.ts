import { setMaxListeners } from 'node:events';
import { signal } from '@preact/signals';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { HOME } from '../../engine/client/snapshot';
import { gameAt } from '../../engine/games';
import { DEFAULT_OPTIONS, rulesFor } from '../../engine/games/mind/rules/options';
import { NO_TOTALS } from '../../engine/games/mind/rules/totals';
import { DEBRIEF_CHARACTERS } from '../../engine/history/debriefs';
import { recordOf } from '../../engine/history/own-game';
import { bestsOf, isNewBest, RECENT_GAMES } from '../../engine/history/records';
import { EMPTY_HISTORY, readHistory, withGame } from '../../engine/history/stored';
import version1 from '../fixtures/v1/history.json';
import { seeded } from '../simulation/seeded';
import { timedGame } from './timed-levels';

const KEY = 'tacit.history';

function seen({ names = ['Ada', 'Bo'], options: chosen = {}, watching = false, ...game } = {}) {
  const options = { ...DEFAULT_OPTIONS, ...chosen };
  const seats = names.map((name, id) => ({
    id,
    name,
    colour: id,
    bot: null,
    watching: watching && id === 0,
  }));
  const score = {
    rules: rulesFor(options, names.length),
    level: 4,
    lives: 0,
    stars: 0,
    abandoned: NO_TOTALS,
    outcome: 'lost',
  };
  return {
    ...HOME,
    me: 0,
    table: {
      kind: 'mind',
      options,
      seats,
      game: { id: 'a', assisted: false, levels: [], leftover: [], ...score, ...game },
    },
  };
}

function tracked(changes = {}) {
  const { table } = seen(changes);
  const { id, assisted, levels: _, leftover: __, ...score } = table.game;
  const tracker = { notes: { gameId: id, assisted, players: 2 }, score, options: table.options };
  return { ...HOME, table: { ...table, kind: 'tracker', game: null, tracker } };
}

const ownGame = ({ table, me }) => gameAt(table).ownGame(table, me);
const record = (changes) => recordOf(ownGame(seen(changes)), 1);
const GOING_ON = { outcome: null, lives: 1 };

describe('bests', () => {
  test('a team is the same in any order and case, and its best is the first to get furthest', () => {
    const games = [
      record({ id: 'equal', level: 7 }),
      record({ id: 'worse', level: 3, names: ['bo', 'ADA'] }),
      record({ id: 'best', level: 7 }),
      record({ id: 'first', level: 5 }),
    ];
    expect(bestsOf(games)).toEqual([{ game: games[2], games: 4 }]);
    expect(isNewBest(games, 'equal')).toBe(false);
    expect(isNewBest(games.slice(2), 'best')).toBe(true);
    expect(isNewBest(games.slice(3), 'first')).toBe(false);
  });

  test('a win beats a defeat on the last level', () => {
    const won = record({ id: 'won', level: 12, outcome: 'won', lives: 1 });
    expect(bestsOf([won, record({ level: 12 })])[0].game).toBe(won);
  });

  test('teams, modes, presets, custom rules, assisted and tracked games are kept apart', () => {
    const games = [
      {},
      { names: ['Ada', 'Cy'] },
      { assisted: true },
      { options: { mode: 'extreme' } },
      { options: { mode: 'blind' } },
      { options: { mode: 'blind', oneLifePerLevel: true } },
      { options: { preset: 'short' } },
      { options: { preset: 'family' } },
      { options: { custom: { lives: 5 } } },
      { options: { custom: { lives: 4 } } },
    ].map(record);
    games.push(recordOf(ownGame(tracked()), 1));
    expect(bestsOf(games)).toHaveLength(games.length);
  });

  test('options that change nothing leave a game with the standard ones', () => {
    const idle = record({ options: { custom: { deckSize: 100 }, oneLifePerLevel: true } });
    expect(bestsOf([idle, record()])).toHaveLength(1);
  });

  test('the history stays bounded and keeps every best', () => {
    const games = Array.from({ length: 3 * RECENT_GAMES }, (_, index) =>
      record({
        id: `${index}`,
        level: index < 3 ? 11 : 1 + (index % 9),
        names: ['Ada', `Friend ${index % 3}`],
      }),
    );
    const { games: kept } = games.reduce(withGame, EMPTY_HISTORY);
    expect(kept).toHaveLength(RECENT_GAMES + 3);
    expect(bestsOf(kept).map(({ game }) => game.id)).toEqual(['2', '1', '0']);
  });
});

test('no stored text makes the reader throw or invent a game', () => {
  const cover = (games) => JSON.stringify({ ...EMPTY_HISTORY, games });
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    fc.array(fc.jsonValue(), { minLength: 1 }).map(cover),
  );
  fc.assert(
    fc.property(texts, (text) => {
      expect(readHistory(text)).toEqual({ history: EMPTY_HISTORY, damaged: true });
    }),
    { seed: 5 },
  );
});

describe('the stored history', () => {
  let storage = {};
  let page = new EventTarget();

  beforeEach(() => {
    storage = Object.create({
      getItem: (key) => storage[key] ?? null,
      setItem: (key, value) => Object.assign(storage, { [key]: value }),
      removeItem: (key) => delete storage[key],
    });
    page = new EventTarget();
    setMaxListeners(0, page);
    vi.stubGlobal('localStorage', storage);
    vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  });

  /** A new document over the same storage. */
  async function open(first = HOME) {
    vi.resetModules();
    const store = await import('../../platform/storage/history');
    const { recordGames } = await import('../../platform/storage/record-games');
    const { settings } = await import('../../platform/storage/settings');
    const { debriefs } = await import('../../platform/storage/debriefs');
    const snapshot = signal(first);
    recordGames(snapshot);
    return { ...store, debriefs, settings, snapshot };
  }

  test('records a game once, through repeats and a restart, and tells the secret', async () => {
    const { history, settings, snapshot } = await open(seen(GOING_ON));
    expect([history.value, settings.value.knowsSecret]).toEqual([[], false]);
    snapshot.value = seen();
    snapshot.value = seen();
    expect(history.value).toMatchObject([{ id: 'a', level: 4, outcome: 'lost' }]);
    expect(settings.value.knowsSecret).toBe(true);
    expect((await open(seen())).history.value).toEqual(history.value);
  });

  test.each([
    ['a forgiven defeat', seen],
    ['an undone defeat in the tracker', tracked],
  ])('%s is taken back, and the game counts as it finally ends', async (_, table) => {
    const { history, snapshot } = await open(table());
    expect(history.value).toHaveLength(1);
    snapshot.value = table(GOING_ON);
    expect(history.value).toEqual([]);
    snapshot.value = table({ level: 6, assisted: true });
    expect(history.value).toMatchObject([{ id: 'a', level: 6, assisted: true }]);
  });

  test('a watcher has finished no game', async () => {
    const { history, settings } = await open(seen({ watching: true }));
    expect([history.value, settings.value.knowsSecret]).toEqual([[], false]);
  });

  test('is live in other documents, and stays cleared while the last game is still up', async () => {
    const panel = await open();
    await open(seen());
    page.dispatchEvent(new Event('storage'));
    expect(panel.history.value).toHaveLength(1);
    panel.clearHistory();
    panel.clearHistory();
    expect((await open(seen())).history.value).toEqual([]);
    expect((await open(seen({ id: 'b' }))).history.value).toHaveLength(1);
  });

  test.each([
    ['cut short', '{"version":1,"games":[{"id', []],
    ['from a later version', '{"version":2,"games":[],"clearedId":null}', []],
    [
      'with one bad game',
      JSON.stringify({ ...EMPTY_HISTORY, games: [7, record({ id: 'z' })] }),
      ['z'],
    ],
  ])('a store %s is set aside until it is cleared', async (_, text, readable) => {
    storage[KEY] = text;
    const { history, historyDamaged, clearHistory } = await open(seen());
    expect(history.value.map(({ id }) => id)).toEqual(['a', ...readable]);
    expect(Object.values(storage)).toContain(text);
    expect(historyDamaged.value).toBe(true);
    clearHistory();
    expect(Object.values(storage)).not.toContain(text);
    expect(historyDamaged.value).toBe(false);
  });

  const levels = timedGame(rulesFor(DEFAULT_OPTIONS, 2), seeded(1), () => ({ paces: [900, 900] }));
  const idsOf = (games) => games.value.map(({ id }) => id).sort();

  test('keeps a dealt game’s debrief for as long as its record', async () => {
    const { snapshot, debriefs, clearHistory } = await open(seen({ levels }));
    const players = ['Ada', 'Bo'].map((name, id) => ({ id, name, colour: id }));
    expect((await open()).debriefs.value).toMatchObject([{ id: 'a', levels, players }]);
    snapshot.value = seen(GOING_ON);
    expect(debriefs.value).toEqual([]);
    snapshot.value = seen({ levels });
    snapshot.value = tracked({ id: 'real cards' });
    expect(idsOf(debriefs)).toEqual(['a']);
    clearHistory();
    expect(JSON.stringify(storage)).not.toContain('Ada');
  });

  test('of version 1 stays whole, and its games have no debrief', async () => {
    storage[KEY] = JSON.stringify(version1);
    const { history, historyDamaged, debriefs } = await open(seen({ levels }));
    expect(history.value.slice(1)).toEqual(version1.games);
    expect([historyDamaged.value, idsOf(debriefs)]).toEqual([false, ['a']]);
  });

  test('drops the oldest debriefs past their limit, and none of the records', async () => {
    const { snapshot, history, debriefs } = await open();
    for (let id = 100; id < 150; id++) snapshot.value = seen({ id: `${id}`, levels });
    expect(history.value).toHaveLength(50);
    const kept = idsOf(debriefs);
    expect(kept.length).toBeGreaterThan(30);
    expect(kept).toEqual(idsOf(history).slice(-kept.length));
    expect(JSON.stringify(debriefs.value).length).toBeLessThan(DEBRIEF_CHARACTERS);
  });

  test('gives up debriefs when a record needs their room', async () => {
    const { snapshot, debriefs } = await open(seen({ levels }));
    const quota = Object.values(storage).join('').length;
    const { setItem } = storage;
    Object.getPrototypeOf(storage).setItem = (key, text) => {
      if (Object.values({ ...storage, [key]: text }).join('').length > quota)
        throw new Error('Quota exceeded');
      setItem(key, text);
    };
    snapshot.value = tracked({ id: 'b' });
    expect([idsOf((await open()).history), debriefs.value]).toEqual([['a', 'b'], []]);
  });

  test('shows a game whose debrief is damaged without it', async () => {
    await open(seen({ levels }));
    storage['tacit.cache.debrief.a'] = '{"version":1,"debrief":{"id":"a"}}';
    const { history, debriefs } = await open();
    expect([idsOf(history), debriefs.value]).toEqual([['a'], []]);
  });

  test('full storage keeps the game in memory, and is reported', async () => {
    const { snapshot, history } = await open();
    storage.setItem = () => {
      throw new Error('Quota exceeded');
    };
    snapshot.value = seen();
    expect(history.value).toMatchObject([{ id: 'a' }]);
    const { isStorageRefused } = await import('../../platform/storage/refusal');
    expect(isStorageRefused.value).toBe(true);
  });
});

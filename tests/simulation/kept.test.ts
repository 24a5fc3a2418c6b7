import { describe, expect, test } from 'vitest';
import { merge } from '../../engine/kept/merge';
import { eveningsOf, headlineBest } from '../../engine/kept/progress';
import { MAX_KEPT_TABLES, newKept } from '../../engine/kept/stored';
import { EMPTY_TABLE, LIMITS, nameOf } from '../../engine/kept/table';
import { Club } from './club';

const NAMES = ['Ann', 'Ben', 'Cat', 'Dan', 'Eve'];

/** The first three have kept a table. It is a week later. */
function founded(seed = 1, how = {}) {
  const club = new Club(seed, how);
  const people = NAMES.map((name) => club.person(name));
  const [ann, ben, cat, dan, eve] = people;
  club.found(1, ann, ben, cat);
  club.nextWeek();
  return { club, people, ann, ben, cat, dan, eve };
}

const toldOf = (messages) => messages.filter(({ type }) => /^(part|view|roster)$/.test(type));

describe('keeping a table', () => {
  test.each([
    ['the host', [0]],
    ['a guest', [1]],
    ['two at once', [0, 2]],
    ['two guests at once', [1, 2]],
  ])('by %s gives everyone the same copy, with the game just played', (_, keepers) => {
    const club = new Club();
    const people = NAMES.slice(0, 3).map((name) => club.person(name));
    club.meet(...people);
    const level = club.play(2);
    for (const keeper of keepers) people[keeper].send({ type: 'keep', name: ' Thursdays ' });
    club.settle();
    for (const person of people) {
      expect(club.copyOf(person)).toEqual(club.copyOf(people[0]));
      expect(person.snapshot.isHostOutsider).toBe(false);
    }
    expect(nameOf(club.copyOf(people[0]))).toBe('Thursdays');
    expect(club.membersIn(people[0])).toEqual(['Ann', 'Ben', 'Cat']);
    expect(club.scoresIn(people[0])).toEqual([level]);
  });

  test('takes nothing from someone who has no room for it, who plays on', () => {
    const { club, ann, ben, dan } = founded();
    const [copy] = ann.kept.copies;
    const copies = [...'2345679ACFHM'].map((symbol) => ({ ...copy, code: symbol.repeat(6) }));
    dan.kept = { ...dan.kept, copies };
    club.nextWeek();
    const host = club.gather(ann, ben);
    club.ask(dan);
    club.letIn(host, dan);
    expect(dan.kept.copies).toHaveLength(MAX_KEPT_TABLES);
    expect(club.copyOf(dan)).toBeUndefined();
    expect(club.membersIn(ann)).not.toContain('Dan');
  });
});

describe('from week to week', () => {
  test('records merge through members who were absent, and the team’s evenings add up', () => {
    const { club, ann, ben, cat } = founded();
    const levels = club.scoresIn(ann);
    for (const [level, ...pair] of [
      [4, ann, ben],
      [3, cat, ben],
    ]) {
      club.gather(...pair);
      levels.push(club.play(level));
      club.nextWeek();
    }
    expect(club.scoresIn(cat)).toEqual(levels);
    expect(club.scoresIn(ann)).toEqual(levels.slice(0, 2));
    club.gather(ann, cat);
    expect(club.copyOf(ann)).toEqual(club.copyOf(cat));
    expect(eveningsOf(club.copyOf(ann), 'mind').map(({ score }) => score)).toEqual(levels);
    expect(headlineBest(club.copyOf(ann)).score).toBe(Math.max(...levels));
  });

  test('the settings stay, and reach a host who missed the change', () => {
    const { club, ann, ben, cat } = founded();
    club.gather(ann, ben);
    club.choose({ mode: 'blind', preset: 'short' });
    club.nextWeek();
    expect(club.gather(ben).snapshot.table.options).toMatchObject({
      mode: 'blind',
      preset: 'short',
    });
    club.nextWeek();
    expect(club.gather(cat).snapshot.table.options.mode).toBe('classic');
    club.gather(ben);
    expect(cat.snapshot.table.options).toMatchObject({ mode: 'blind', preset: 'short' });
    club.choose({ mode: 'extreme' });
    expect(JSON.parse(club.copyOf(ben).settings[0].options).mode).toBe('extreme');
  });

  test.each(['plain', 'tacit'])(
    'members who open it at once share one table, on a %s broker',
    (broker) => {
      const { club, ann, ben, cat } = founded(2, { broker });
      for (let week = 0; week < 3; week++) {
        expect(club.gather(ann, ben, cat).snapshot).toMatchObject({
          code: club.code,
          newcomers: [],
        });
        club.nextWeek();
      }
    },
  );

  test('each game keeps its settings and its best, and the last one chosen opens', () => {
    const { club, ann, ben, cat } = founded();
    club.gather(ann);
    club.gather(ben);
    club.choose({ mode: 'blind' });
    ann.send({ type: 'switchGame', kind: 'the-game' });
    club.choose({ variant: 'expert' });
    const played = club.playTheGame();
    expect(headlineBest(club.copyOf(ben))).toMatchObject({
      kind: 'the-game',
      variant: 'expert',
      score: played,
    });
    club.nextWeek();
    club.gather(cat);
    club.gather(ben);
    expect(cat.snapshot.table).toMatchObject({ kind: 'the-game', options: { variant: 'expert' } });
    cat.send({ type: 'switchGame', kind: 'mind' });
    club.settle();
    expect(cat.snapshot.table).toMatchObject({ kind: 'mind', options: { mode: 'blind' } });
  });

  test.each([
    ['plain', 'player'],
    ['tacit', 'server'],
  ])('a member with no direct path walks in, on a %s broker through a %s', (broker, route) => {
    const { club, ann, ben, cat } = founded(1, { broker });
    cat.block(ann);
    club.gather(ann);
    club.gather(ben);
    club.gather(cat);
    expect(cat.route).toBe(route);
    expect(club.copyOf(cat)).toEqual(club.copyOf(ann));
  });

  test('sixteen members who come at once all walk in', () => {
    const club = new Club(1, { weather: { jitterMs: 0, loss: 0, isThorough: false } });
    const people = [...'ABCDEFGHIJKLMNOP'].map((name) => club.person(name));
    club.meet(...people);
    people[5].send({ type: 'keep', name: 'Everyone' });
    club.settle();
    club.nextWeek();
    const host = club.gather(...people);
    expect(club.membersIn(host)).toHaveLength(16);
    for (const person of people) expect(club.copyOf(person)).toEqual(club.copyOf(host));
  });

  test('a full copy crosses in parts, and views carry none of it', () => {
    const { club, ann, ben } = founded();
    const [copy] = ben.kept.copies;
    const results = Array.from({ length: LIMITS.results }, (_, at) => ({
      ...copy.table.results[0],
      id: `${at}`,
      at,
    }));
    copy.table = merge(copy.table, { results });
    club.nextWeek();
    const [toAnn, toBen] = [club.overhear(ann), club.overhear(ben)];
    club.gather(ann);
    club.gather(ben);
    expect(club.copyOf(ann).results).toHaveLength(LIMITS.results);
    expect(toAnn.filter(({ type }) => type === 'part').length).toBeGreaterThan(2);
    expect(JSON.stringify(toBen.filter(({ type }) => type !== 'part'))).not.toContain('Thursdays');
    toBen.length = 0;
    club.settle();
    expect(new Set(toBen.map(({ type }) => type))).toEqual(new Set(['ping']));
  });

  test('one that was kept from a call is found by that call', () => {
    const club = new Club();
    const [ann, ben] = NAMES.slice(0, 2).map((name) => club.person(name));
    const press = (person) => club.ask(person, { type: 'openOrJoin', kind: 'mind' });
    club.code = 'XY2345';
    press(ann);
    club.settle();
    press(ben);
    club.letIn(ann, ben);
    club.play(1);
    ben.send({ type: 'keep', name: 'Stand-up' });
    club.settle();
    expect(club.copyOf(ann).calls).toMatchObject([{ call: 'XY2345' }]);
    club.nextWeek();
    for (const person of [ben, ann]) press(person);
    expect(club.seated(ann, ben).snapshot.code).toBe('XY2345');
  });

  test('a call that was chosen for it leads there, for those who have heard', () => {
    const { club, ann, ben } = founded();
    club.gather(ann, ben);
    ben.send({ type: 'linkCall', call: 'XY2345' });
    club.settle();
    club.nextWeek();
    for (const person of [ann, ben])
      club.ask(person, { type: 'openOrJoin', code: 'XY2345', kind: 'mind' });
    expect(club.seated(ann, ben).snapshot.code).toBe(club.code);
  });
});

describe('newcomers', () => {
  test('a lock keeps them out, and no member', () => {
    const { club, ann, ben, dan } = founded();
    club.gather(ann).send({ type: 'lock', locked: true });
    club.ask(dan);
    club.gather(ben);
    expect(dan.snapshot.problem).toBe('locked');
  });

  test('one who comes early waits, is told nothing until let in, and is then a member', () => {
    const { club, ann, dan } = founded();
    const heard = club.overhear(dan);
    club.ask(dan, { waitsForHost: true });
    club.world.pass(300_000);
    expect(dan.snapshot).toMatchObject({ arrival: 'noHostYet', problem: null });
    club.gather(ann);
    club.until('Dan asks', () => dan.snapshot.arrival === 'asking');
    club.settle();
    expect(toldOf(heard)).toEqual([]);
    club.letIn(ann, dan);
    expect(club.copyOf(dan)).toEqual(club.copyOf(ann));
    expect(club.membersIn(dan)).toContain('Dan');
  });

  test.each(['opens', 'comes second'])(
    'one who joined while a member was away walks in, when that member %s',
    (order) => {
      const { club, ann, cat, dan, eve } = founded();
      club.gather(ann);
      club.ask(dan);
      club.letIn(ann, dan);
      club.nextWeek();
      club.gather(dan);
      club.ask(eve);
      club.letIn(dan, eve);
      club.nextWeek();
      for (const person of order === 'opens' ? [cat, eve] : [eve, cat]) club.gather(person);
      expect(club.membersIn(cat)).toEqual(NAMES);
    },
  );

  test('one who opens a call’s table first is given nothing, until a member says so', () => {
    const { club, ann, ben, dan } = founded();
    const heard = club.overhear(dan);
    club.ask(dan, { type: 'openOrJoin', kind: 'mind' });
    club.settle();
    club.ask(ann);
    club.letIn(dan, ann);
    club.ask(ben);
    club.letIn(dan, ben);
    expect(ann.snapshot.isHostOutsider).toBe(true);
    expect(toldOf(heard)).toEqual([]);
    ann.send({ type: 'letHostIn' });
    club.settle();
    for (const member of [ann, ben]) {
      expect(member.snapshot.isHostOutsider).toBe(false);
      expect(club.copyOf(member)).toEqual(club.copyOf(dan));
    }
  });
});

describe('leaving', () => {
  test('at the table is seen by the others, and the way back is to be let in', () => {
    const { club, ann, ben } = founded();
    club.gather(ann);
    club.gather(ben);
    ben.send({ type: 'leaveKept', code: club.code });
    club.settle();
    expect(club.copyOf(ben)).toBeUndefined();
    expect(club.membersIn(ann)).toEqual(['Ann', 'Cat']);
    club.ask(ben);
    club.letIn(ann, ben);
    expect(club.membersIn(ben)).toEqual(['Ann', 'Ben', 'Cat']);
  });

  test.each([11, 31])('is heard of where messages pass each other (seed %i)', (seed) => {
    const weather = { jitterMs: 60, loss: 0.05, isThorough: false };
    const { club, ann, ben, cat } = founded(seed, { weather });
    for (const person of [ann, ben, cat]) club.gather(person);
    for (const person of [ben, ann]) {
      person.send({ type: 'leaveKept', code: club.code });
      club.settle();
    }
    expect(club.membersIn(cat)).toEqual(['Cat']);
  });

  test('from home also means being let in', () => {
    const { club, ann, ben } = founded();
    ben.send({ type: 'leaveKept', code: club.code });
    club.gather(ann);
    club.ask(ben);
    club.letIn(ann, ben);
  });

  test('a host who leaves the lobby doesn’t close it for the members', () => {
    const { club, ann, ben, cat } = founded();
    club.gather(ann);
    club.gather(ben, cat);
    ann.send({ type: 'leave' });
    club.settle();
    expect(club.seated(ben, cat).snapshot.table.seats).toHaveLength(2);
  });
});

describe('a removed member', () => {
  /** Cat was removed while away, and doesn't know. */
  function removed() {
    const all = founded();
    const { club, ann, ben, cat } = all;
    club.remove(club.gather(ann, ben), cat);
    club.play(2);
    club.nextWeek();
    return { ...all, heard: club.overhear(cat) };
  }
  const isOut = { table: null, joining: false, problem: 'removed' };

  test.each(['as a member', 'from their seat'])(
    'who is present goes at once, when removed %s',
    (how) => {
      const { club, ann, ben, cat } = founded();
      club.gather(ann);
      club.gather(ben, cat);
      if (how === 'as a member') club.remove(ann, cat);
      else ann.send({ type: 'remove', seat: cat.snapshot.me });
      club.settle();
      expect(cat.snapshot).toMatchObject(isOut);
      expect(club.copyOf(cat)).toBeUndefined();
      expect(club.membersIn(ben)).toEqual(['Ann', 'Ben']);
    },
  );

  test('who was absent is refused by any member, and then doesn’t open the code', () => {
    const { club, ben, cat, heard } = removed();
    club.gather(ben);
    club.ask(cat);
    club.settle();
    expect(cat.snapshot).toMatchObject(isOut);
    expect(toldOf(heard)).toEqual([]);
    club.nextWeek();
    club.ask(cat, { type: 'openOrJoin', kind: 'mind' });
    expect(cat.snapshot).toMatchObject(isOut);
  });

  test('who opens the table first is told only that, and gives it up', () => {
    const { club, ann, ben, cat, heard } = removed();
    club.gather(cat);
    club.gather(ann, ben);
    expect(cat.snapshot).toMatchObject(isOut);
    const removal = { ...EMPTY_TABLE, removed: club.copyOf(ann).removed };
    expect(toldOf(heard).length).toBeGreaterThan(0);
    for (const { part } of toldOf(heard)) expect(part).toEqual(removal);
  });

  test('who won’t give it up is named as the cause', () => {
    const { club, ann, cat } = removed();
    cat.kept.copies[0].table.members = [];
    club.nextWeek();
    club.gather(cat);
    club.ask(ann);
    club.until('Ann gives up', () => ann.snapshot.problem);
    expect(ann.snapshot.problem).toBe('heldByRemoved');
    expect(club.scoresIn(cat)).toHaveLength(1);
  });

  test('is a newcomer with a new key, though they hold a copy and a member’s seat token', () => {
    const { club, ann, ben, cat, heard } = removed();
    club.gather(ann);
    club.gather(ben);
    cat.client.secret = ben.client.secret;
    cat.dispatch({ type: 'kept', kept: { ...newKept('f'.repeat(32)), copies: cat.kept.copies } });
    club.ask(cat);
    club.settle();
    expect(cat.snapshot.arrival).toBe('asking');
    expect(ben.snapshot.table).not.toBeNull();
    expect(toldOf(heard)).toEqual([]);
  });

  test('is put out by a host who hears of it only once they are seated', () => {
    const { club, ann, ben, cat } = founded();
    club.remove(club.gather(ann), cat);
    club.nextWeek();
    club.gather(ben);
    club.gather(cat);
    club.gather(ann);
    expect(cat.snapshot).toMatchObject(isOut);
    expect(ben.snapshot.table.seats.map(({ name }) => name)).toEqual(['Ben', 'Ann']);
  });
});

describe('when the host is lost in mid-game', () => {
  function lost() {
    const all = founded();
    const { club, ann, ben, cat, dan } = all;
    club.gather(ann);
    club.gather(ben, cat);
    club.ask(dan);
    club.letIn(ann, dan);
    return all;
  }

  test('one who reloads has everyone back, with nobody to let in', () => {
    const { club, ann, ben, cat, dan } = lost();
    ann.send({ type: 'start' });
    club.settle();
    ann.kill(true);
    ann.start();
    club.world.pass(8000);
    for (const { snapshot } of [ann, ben, cat, dan])
      expect(snapshot).toMatchObject({
        table: { phase: 'focus' },
        newcomers: [],
        isHostOutsider: false,
      });
  });

  test('the successor keeps the door and records the game', () => {
    const { club, ann, ben, cat, dan, eve } = lost();
    ann.send({ type: 'start' });
    club.settle();
    ann.kill(false);
    club.until('Ben may take over', () => ben.snapshot.canTakeOver);
    ben.send({ type: 'takeOver' });
    club.until('all are back', () =>
      [ben, cat, dan].every(({ snapshot }) => snapshot.table.phase === 'focus'),
    );
    const level = club.play(2);
    expect(club.scoresIn(dan).slice(1)).toEqual([level]);
    club.ask(eve);
    club.letIn(ben, eve);
    expect(club.copyOf(eve)).toEqual(club.copyOf(cat));
  });

  test('a member who opens the free code meanwhile gives way to that game', () => {
    const { club, ann, ben, cat, dan } = lost();
    dan.send({ type: 'leave' });
    club.settle();
    ann.send({ type: 'start' });
    club.settle();
    ann.kill(true);
    club.world.pass(1000);
    club.ask(dan);
    expect([ben, cat]).toContain(club.seated(ben, cat, dan));
    expect(dan.snapshot.table.game.level).toBe(1);
  });
});

describe('a browser that still holds an earlier game', () => {
  /** Ann and Ben have played. `sleeper` then shuts their laptop, and the other leaves. */
  function leftOpen(sleeper, isOver) {
    const { club, ann, ben, cat } = founded();
    club.gather(ann);
    club.gather(ann, ben);
    club.play(3);
    if (!isOver) for (const type of ['toLobby', 'start']) ann.send({ type });
    club.settle();
    const [stale, other] = sleeper === 'host' ? [ann, ben] : [ben, ann];
    const wake = stale.sleep(true);
    other.send({ type: 'leave' });
    club.world.pass(120_000);
    for (const person of [cat, other]) {
      club.ask(person);
      club.until('they have come', () => person.snapshot.table);
    }
    return { club, cat, other, stale, wake };
  }

  test.each(['host', 'guest'])('as its %s, comes from the ending to the new lobby', (sleeper) => {
    const { club, cat, other, stale, wake } = leftOpen(sleeper, true);
    wake();
    expect(club.seated(cat, other, stale).name).toBe('Cat');
    expect(stale.snapshot.table.phase).toBe('lobby');
  });

  test.each(['host', 'guest'])('as its %s, doesn’t end the game that is on', (sleeper) => {
    const { club, cat, other, stale, wake } = leftOpen(sleeper, false);
    cat.send({ type: 'start' });
    club.settle();
    const { id } = cat.snapshot.table.game;
    wake();
    expect(club.seated(cat, other, stale).name).toBe('Cat');
    for (const { snapshot } of [cat, stale]) expect(snapshot.table.game.id).toBe(id);
    expect(stale.putAside).toHaveLength(sleeper === 'host' ? 1 : 0);
  });
});

test.each([1, 2, 3])(
  'six weeks of chance attendance on bad lines lose no game (seed %i)',
  (seed) => {
    const weather = { jitterMs: 30, loss: 0.02, isThorough: false };
    const club = new Club(seed, { weather, broker: seed === 2 ? 'tacit' : 'plain' });
    const people = NAMES.map((name) => club.person(name));
    club.found(1, ...people);
    const levels = club.scoresIn(people[0]);
    for (let week = 0; week < 6; week++) {
      club.nextWeek();
      const coming = people.filter(
        (_, index) => index === week % 5 || index === (week + 2) % 5 || club.world.chance(0.2),
      );
      club.gather(...coming);
      levels.push(club.play(club.world.whole(1, 2)));
    }
    club.nextWeek();
    club.gather(...people);
    for (const person of people) expect(club.copyOf(person)).toEqual(club.copyOf(people[0]));
    expect(club.scoresIn(people[0])).toEqual(levels);
  },
);

import type { Snapshot } from '../engine/client/snapshot';
import { t } from '.';
import { catalog } from './catalog';

interface Named {
  name: string;
  bot?: unknown;
}

/**
 * The room gives a bot, or a player who typed no name, the same name on every device, and each
 * device shows it in its own language. A typed name stays as it is.
 */
export function shownName({ name, bot }: Named): string {
  const number = /^Player (\d+)$/.exec(name)?.[1];
  if (number) return t.names.player({ number });
  // Once the names have run out, bots are numbered.
  return bot ? name.replace(/^\S+/, (word) => t.names.bot({ name: word })) : name;
}

/** Whoever would look like someone else keeps the room's name. The same list, if none changes. */
export function withShownNames<Person extends Named>(people: Person[]): Person[] {
  const shown = people.map((person) => {
    const name = shownName(person);
    return people.some((other) => other.name === name) ? person : { ...person, name };
  });
  return shown.every((person, index) => person === people[index]) ? people : shown;
}

/** A snapshot as this device's screens show it. */
export function inOwnLanguage(snapshot: Snapshot): Snapshot {
  const { table } = snapshot;
  if (!table || !catalog.value) return snapshot;
  const seats = withShownNames<(typeof table.seats)[number]>(table.seats);
  return seats === table.seats
    ? snapshot
    : { ...snapshot, table: { ...table, seats } as typeof table };
}

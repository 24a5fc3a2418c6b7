import { dequal } from 'dequal/lite';
import { EMPTY_TABLE, type KeptTable, LIMITS, type Result } from './table';

// Every list merges in one way: its entries have a total order, the greatest of each id stays, and
// so do only the greatest few of those. An entry that falls off can never belong in a later merge,
// so copies agree in whatever order, grouping or number of times they meet.

type List = keyof KeptTable;
type Entry<Name extends List> = KeptTable[Name][number];

interface Order<Item> {
  idOf(entry: Item): string;
  compare(one: Item, other: Item): number;
}

const byTime = (one: { at: number }, other: { at: number }): number => one.at - other.at;

/** Of two games that got equally far, the win, and then the first. */
export const byScore = (one: Result, other: Result): number =>
  one.score - other.score || Number(one.isWon) - Number(other.isWon) || other.at - one.at;

export const contestOf = ({ kind, variant, isCustom }: Result): string =>
  JSON.stringify([kind, variant, isCustom]);

const ORDERS: { [Name in List]: Order<Entry<Name>> } = {
  names: { idOf: () => '', compare: byTime },
  members: { idOf: ({ key }) => key, compare: byTime },
  removed: { idOf: ({ key }) => key, compare: byTime },
  settings: { idOf: ({ kind }) => kind, compare: byTime },
  calls: { idOf: ({ call }) => call, compare: byTime },
  bests: { idOf: contestOf, compare: byScore },
  results: { idOf: ({ id }) => id, compare: byTime },
};

/** The same for equal entries, in whatever order their fields were written. */
const textOf = (entry: object): string =>
  JSON.stringify(entry, (_, value) =>
    value && typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );

function greatest<Name extends List>(name: Name, entries: Entry<Name>[]): Entry<Name>[] {
  const { idOf, compare } = ORDERS[name];
  const byText = (one: object, other: object): number =>
    dequal(one, other) ? 0 : textOf(one) > textOf(other) ? 1 : -1;
  const kept = new Map<string, Entry<Name>>();
  for (const entry of entries.sort((a, b) => compare(b, a) || byText(b, a)))
    if (!kept.has(idOf(entry))) kept.set(idOf(entry), entry);
  return [...kept.values()].slice(0, LIMITS[name]);
}

function eachList(make: <Name extends List>(name: Name) => Entry<Name>[]): KeptTable {
  const lists = (Object.keys(EMPTY_TABLE) as List[]).map((name) => [name, make(name)]);
  return Object.fromEntries(lists);
}

/** Returns `table` itself if `other` adds nothing. */
export function merge(table: KeptTable, other: Partial<KeptTable>): KeptTable {
  const merged = eachList((name) => greatest(name, [...table[name], ...(other[name] ?? [])]));
  return dequal(merged, table) ? table : merged;
}

/** In characters of JSON, which leaves a part well within what a guest may send. */
const PART_LENGTH = 12_000;

/** As much as fits one message of what `table` has and `known` lacks. Null if that is nothing. */
export function nextPart(table: KeptTable, known: KeptTable): KeptTable | null {
  const both = merge(known, table);
  let length = 0;
  const part = eachList((name) =>
    (both[name] as Entry<typeof name>[]).filter((entry) => {
      if (known[name].some((other) => dequal(entry, other))) return false;
      length += JSON.stringify(entry).length + 1;
      return length <= PART_LENGTH;
    }),
  );
  return length > 0 ? part : null;
}

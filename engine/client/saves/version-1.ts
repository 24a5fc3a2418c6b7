import * as v from 'valibot';

// Version 1 kept the room, The Mind and the tracker in one record. This only moves fields: the
// current schema then checks them.

const membership = v.looseObject({ doorToken: v.string() });
const game = v.nullable(v.looseObject({ level: v.number(), levels: v.array(v.unknown()) }));
const tracker = v.nullable(v.looseObject({ revision: v.number() }));
const versioned = { version: v.literal(1) };

const saveSchema = v.variant('role', [
  v.looseObject({
    ...versioned,
    role: v.literal('host'),
    table: v.looseObject({ ...membership.entries, game, tracker }),
  }),
  v.looseObject({
    ...versioned,
    role: v.literal('guest'),
    view: v.looseObject({ game, tracker, seats: v.array(v.looseObject({})) }),
    deed: v.nullable(membership),
  }),
]);

type Played = { game: v.InferOutput<typeof game>; tracker: v.InferOutput<typeof tracker> };

const NOTHING_ABANDONED = { played: 0, mistakes: 0, closeCalls: 0, livesLost: 0 };

const kindOf = ({ tracker }: Played): string => (tracker ? 'tracker' : 'mind');
/** From figures that a host's and a guest's save share, so that the two stay comparable. */
const progressOf = ({ game, tracker }: Played): number => game?.level ?? tracker?.revision ?? 0;
const gameOf = ({ game }: Played): object | null =>
  game && { ...game, abandoned: NOTHING_ABANDONED };
const membershipOf = (old: v.InferOutput<typeof membership>): object => ({
  ...old,
  hostToken: old.doorToken,
  former: [],
});

/** Anything but a version 1 save is returned as it came. */
export function fromVersion1(stored: unknown): unknown {
  if (!v.is(saveSchema, stored)) return stored;
  if (stored.role === 'host') {
    const { table } = stored;
    return {
      ...stored,
      version: 2,
      kind: kindOf(table),
      room: { ...membershipOf(table), progress: progressOf(table) },
      state: table.tracker ?? { ...table, game: gameOf(table) },
    };
  }
  const { view, deed } = stored;
  return {
    ...stored,
    version: 2,
    table: {
      ...view,
      kind: kindOf(view),
      progress: progressOf(view),
      game: gameOf(view),
      seats: view.seats.map((seat) => ({ ...seat, next: null })),
    },
    roster: deed && membershipOf(deed),
    log: null,
  };
}

import * as v from 'valibot';
import { MAX_PLAYERS } from './room/limits';
import { whole } from './schema';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const iceServerSchema = v.object({
  urls: v.array(v.string()),
  username: v.optional(v.string()),
  credential: v.optional(v.string()),
});
export type IceServer = v.InferOutput<typeof iceServerSchema>;

/** Single keys, printed alike on every layout, that no system, call or text box takes. */
const SHORTCUTS = { shortcut: 'F8', shortcutDown: 'F9' };

/** A field that is missing or damaged falls back alone, and takes no other with it. */
export const settingsSchema = v.object({
  name: v.fallback(v.string(), ''),
  /** The character last chosen. */
  colour: v.fallback(v.nullable(whole(0, MAX_PLAYERS - 1)), null),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.string()), null),
  numberLine: v.fallback(v.boolean(), false),
  /** For screen sharing: the hand and code show only while held to peek. */
  hideHand: v.fallback(v.boolean(), false),
  /** Whether the floating window holds the hand. */
  floatHand: v.fallback(v.boolean(), false),
  /** Readies and plays: modifiers and a `KeyboardEvent.code`, joined by `+`. */
  shortcut: v.fallback(v.string(), SHORTCUTS.shortcut),
  /** The same for Extreme's falling pile. */
  shortcutDown: v.fallback(v.string(), SHORTCUTS.shortcutDown),
  /** What this player's keyboard prints on the shortcuts' keys, by `KeyboardEvent.code`. */
  keyLabels: v.fallback(v.record(v.string(), v.string()), {}),

  muted: v.fallback(v.boolean(), false),
  effectsVolume: v.fallback(volume, 0.6),
  ambienceVolume: v.fallback(volume, 0.5),
  ambience: v.fallback(v.nullable(v.string()), null),

  /** Has finished a game, or asked to see the secret. */
  knowsSecret: v.fallback(v.boolean(), false),
  seenTips: v.fallback(v.array(v.string()), []),

  /** Null, here and below, stands for the build's default. */
  brokerUrl: v.fallback(v.nullable(v.string()), null),
  stunUrls: v.fallback(v.nullable(v.array(v.string())), null),
  pageUrl: v.fallback(v.nullable(v.string()), null),
  turnServers: v.fallback(v.array(iceServerSchema), []),
  relayOnly: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const SETTINGS_KEY = 'settings';
const VERSION = 2;
const VERSION_1_SHORTCUTS = { shortcut: 'Alt+Shift+Period', shortcutDown: 'Alt+Shift+Comma' };

const storedSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())),
  {},
);

/** Version 1 stored its defaults too. Version 2 stores only what was chosen, so defaults can change. */
function chosenIn(text: string | null): Record<string, unknown> {
  const { version = 1, ...chosen } = v.parse(storedSchema, text);
  if (version !== 1) return chosen;
  for (const [name, old] of Object.entries(VERSION_1_SHORTCUTS)) {
    if (chosen[name] === old) delete chosen[name];
  }
  // The player may have given one shortcut the key that is now the other's default.
  if (chosen.shortcut === SHORTCUTS.shortcutDown) chosen.shortcutDown ??= SHORTCUTS.shortcut;
  if (chosen.shortcutDown === SHORTCUTS.shortcut) chosen.shortcut ??= SHORTCUTS.shortcutDown;
  return chosen;
}

export const readSettings = (text: string | null): Settings =>
  v.parse(settingsSchema, chosenIn(text));

/** The text to store in place of `text`. */
export const withSettings = (text: string | null, patch: Partial<Settings>): string =>
  JSON.stringify({ version: VERSION, ...chosenIn(text), ...patch });

/** The settings in force for connections, with the build's defaults filled in. */
export interface NetworkConfig {
  brokerUrl: string;
  iceServers: IceServer[];
  relayOnly: boolean;
  /** Where the web page is served, if anyone is known to serve it. */
  pageUrl: string | null;
}

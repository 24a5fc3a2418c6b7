import * as v from 'valibot';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const iceServerSchema = v.object({
  urls: v.array(v.string()),
  username: v.optional(v.string()),
  credential: v.optional(v.string()),
});
export type IceServer = v.InferOutput<typeof iceServerSchema>;

/** A field that is missing or damaged falls back alone, and takes no other with it. */
export const settingsSchema = v.object({
  name: v.fallback(v.string(), ''),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  numberLine: v.fallback(v.boolean(), false),
  /** For screen sharing: the hand and code show only while held to peek. */
  hideHand: v.fallback(v.boolean(), false),
  /** Whether the floating window holds the hand. */
  floatHand: v.fallback(v.boolean(), false),
  /** Plays from a call tab: modifiers and a `KeyboardEvent.code`, joined by `+`. */
  shortcut: v.fallback(v.string(), 'Alt+Shift+Period'),
  /** The same for Extreme's falling pile. */
  shortcutDown: v.fallback(v.string(), 'Alt+Shift+Comma'),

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

/** The settings in force for connections, with the build's defaults filled in. */
export interface NetworkConfig {
  brokerUrl: string;
  iceServers: IceServer[];
  relayOnly: boolean;
  /** Where the web page is served, if anyone is known to serve it. */
  pageUrl: string | null;
}

import type { LinkId } from '../room/io';
import type { Message } from '../room/messages';
import type { Save } from './saves/save';
import type { DatedSave } from './saves/unfinished';
import type { Intent, Snapshot } from './snapshot';

export type ScreenId = number;
/** A screen on a call page is never trusted with a hand or the code. */
export type Trust = 'own' | 'call';

/** Each carries the screen's own clock as `now`, from which the client learns their offset. */
export type FromScreen = { now: number } & (
  | { type: 'status'; holdsHand: boolean; takesInput: boolean }
  | { type: 'intent'; intent: Intent; at: number }
  | { type: 'caughtUp'; probe: number }
);

export type ToScreen = { type: 'snapshot'; snapshot: Snapshot } | { type: 'probe'; probe: number };

/** What a client needs from the broker. */
export interface NetworkWish {
  /** Null for the one in the settings. */
  broker: string | null;
  /** `evict` is the token of a former host, who may still hold the id. */
  door: { id: string; token: string; evict: string | null } | null;
  /** Someone is out of reach, so a broker socket that looks open may be dead. */
  troubled: boolean;
}

export type NetworkEvent =
  | { type: 'broker'; reachable: boolean }
  | { type: 'door'; held: boolean }
  // A dial was answered through the broker, or the broker knows no such peer.
  | { type: 'answered' | 'unknownPeer'; peer: string }
  | { type: 'opened'; link: LinkId; peer: string }
  | { type: 'route'; link: LinkId; relayed: boolean }
  // Null for whatever the decoder refused.
  | { type: 'message'; link: LinkId; message: Message | null }
  | { type: 'closed'; link: LinkId };

export type ClientEvent =
  | NetworkEvent
  | { type: 'screenOpened'; screen: ScreenId; trust: Trust }
  | { type: 'screen'; screen: ScreenId; message: FromScreen }
  | { type: 'screenClosed'; screen: ScreenId }
  | { type: 'restore'; save: Save }
  | { type: 'unfinished'; saves: DatedSave[] }
  | { type: 'storageFault'; problem: 'saveDamaged' | 'saveFailed' }
  | { type: 'wake' };

export type NetworkEffect =
  | { type: 'network'; wish: NetworkWish | null }
  | { type: 'dial'; peer: string }
  | { type: 'hangUp'; peer: string } // abandons the dials that haven't opened
  | { type: 'send'; link: LinkId; message: Message; urgent: boolean }
  | { type: 'close'; link: LinkId };

export type StorageEffect =
  | { type: 'save'; save: Save | null }
  | { type: 'putAside'; save: Save } // keeps it among the unfinished games
  | { type: 'dropUnfinished'; code: string };

export type Effect =
  | NetworkEffect
  | StorageEffect
  | { type: 'tell'; screen: ScreenId; message: ToScreen }
  | { type: 'error'; error: unknown }; // a step threw, and was undone

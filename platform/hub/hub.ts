import { computed, signal } from '@preact/signals';
import { del } from 'idb-keyval';
import { newDevice, stepDevice } from '../../engine/device/device';
import type { DeviceEvent, Effect, ScreenId, Trust } from '../../engine/device/events';
import { HOME } from '../../engine/device/snapshot';
import type { Device } from '../../engine/device/state';
import { randomSecret } from '../../engine/random';
import type { HubEnd, Prefs } from '../bridge/wire';
import { recordGames } from '../history';
import { networkConfig } from '../network/config';
import { Network } from '../peer/network';
import { cryptoRandom } from '../random';
import { DEFAULT_PROFILE, KEYS, storeOf } from '../saves';
import { settings } from '../settings';
import { playSounds } from '../sound';
import { loadSaves, loadSecret, shelveSave, writeSave } from './archive';

export interface Hub {
  /** The window that it runs in. */
  view: Window;
  attach(wire: HubEnd, trust: Trust): void;
}

export interface HubOptions {
  /** Names the stored seat and save. */
  profile?: string;
  /** The code in the link that opened the page. */
  invitedTo?: string | undefined;
  /** Called once no table has been open for a moment. */
  onIdle?: () => void;
}

/** Long enough for a goodbye to leave and a last write to land. */
const IDLE_MS = 1500;

/** Runs a device: gives it the time and its events, and carries out its effects. */
export function startHub({ profile = DEFAULT_PROFILE, invitedTo, onIdle }: HubOptions = {}): Hub {
  const store = storeOf(profile);
  const snapshot = signal(HOME);
  const wires = new Map<ScreenId, HubEnd>();
  const network = new Network(networkConfig(settings.peek()), dispatch);
  const queue: DeviceEvent[] = [];
  let device: Device | null = null;
  let isStepping = false;
  let screens = 0;
  let alarm: { at: number; timer: ReturnType<typeof setTimeout> } | null = null;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function dispatch(event: DeviceEvent): void {
    queue.push(event);
    if (!device || isStepping) return;
    isStepping = true;
    try {
      for (let next = queue.shift(); next; next = queue.shift()) step(device, next);
    } finally {
      isStepping = false;
    }
  }

  function step(device: Device, event: DeviceEvent): void {
    const { effects, wakeAt } = stepDevice(device, event, performance.now(), cryptoRandom);
    if (wakeAt !== null) setAlarm(wakeAt);
    for (const effect of effects) carryOut(effect);
    if (snapshot.peek().problem === 'saveDamaged' && device.problem !== 'saveDamaged')
      keep(del(KEYS.untold, store));
    snapshot.value = device.snapshot;
    clearTimeout(idleTimer);
    if (onIdle && !device.session && !device.standby) idleTimer = setTimeout(onIdle, IDLE_MS);
  }

  /** An alarm that rings early does no harm, so one is only ever moved forward. */
  function setAlarm(at: number): void {
    if (alarm && alarm.at <= at) return;
    clearTimeout(alarm?.timer);
    const ring = (): void => {
      alarm = null;
      dispatch({ type: 'wake' });
    };
    alarm = { at, timer: setTimeout(ring, Math.ceil(at - performance.now())) };
  }

  function keep(write: Promise<unknown>): void {
    write.catch(() => dispatch({ type: 'storageFault', problem: 'saveFailed' }));
  }

  function carryOut(effect: Effect): void {
    if (effect.type === 'tell') wires.get(effect.screen)?.send(effect.message);
    else if (effect.type === 'save') keep(writeSave(effect.save, store));
    else if (effect.type === 'shelve')
      keep(shelveSave(store).then((offer) => offer && dispatch(offer)));
    else if (effect.type === 'dropOffer') keep(del(KEYS.offer, store));
    else network.apply(effect);
  }

  async function load(): Promise<void> {
    let secret = randomSecret(cryptoRandom);
    try {
      secret = await loadSecret(store);
      queue.unshift(...(await loadSaves(store, invitedTo)));
    } catch {
      queue.unshift({ type: 'storageFault', problem: 'saveFailed' });
    }
    device = newDevice(secret);
    dispatch({ type: 'wake' });
  }

  const prefs = computed((): Prefs => {
    const { theme, shortcut, shortcutDown } = settings.value;
    return { theme, shortcut, shortcutDown };
  });
  settings.subscribe((current) => network.configure(networkConfig(current)));
  playSounds(snapshot, settings);
  recordGames(snapshot);
  void load();

  return {
    view: window,
    attach(wire, trust) {
      const screen = ++screens;
      wires.set(screen, wire);
      const stopPrefs = prefs.subscribe((prefs) => wire.send({ type: 'prefs', prefs }));
      dispatch({ type: 'screenOpened', screen, trust });
      wire.onMessage((message) => dispatch({ type: 'screen', screen, message }));
      wire.onClose(() => {
        stopPrefs();
        wires.delete(screen);
        dispatch({ type: 'screenClosed', screen });
      });
    },
  };
}

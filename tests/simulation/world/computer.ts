import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { newClient, stepClient } from '../../../engine/client/client';
import type { ClientEvent, Effect } from '../../../engine/client/events';
import { type Save, saveSchema } from '../../../engine/client/saves/save';
import { HOME, type Intent } from '../../../engine/client/snapshot';
import type { Client } from '../../../engine/client/state';
import { randomSecret } from '../../../engine/random';
import type { Host } from '../../../engine/room/host/state';
import { tableOf } from '../../../engine/room/host/views';
import type { LinkEnd } from './link';
import { Panel } from './panel';
import { Signalling } from './signalling';
import type { World } from './world';

/** A shorter cut heals by itself, late messages and all. */
const FATAL_CUT_MS = 17_000;

/** The delays between a computer and the middle of the network, and its clock's drift. */
export interface Line {
  upMs: number;
  downMs: number;
  drift?: number;
}

/** The host looks for changes only where they can arise. This looks after every step. */
function checkNothingIsUnsent(host: Host, now: number) {
  if (!isDeepStrictEqual(tableOf(host, now), host.table))
    throw new Error('The table changed, and no view went out');
}

/** One player's machine: a real client, and all that platform/runtime/ would give it. */
export class Computer {
  client: Client | null = null;
  signalling = new Signalling(this);
  readonly links = new Map<number, LinkEnd>();
  readonly panels = new Map<number, Panel>();
  linksMade = 0;
  panelsMade = 0;
  isAsleep = false;
  /** The last that it had. */
  seat: number | null = null;
  /** Copying every save is slow, so it is done only where one will be read. */
  keepsSaves: boolean;
  saved: string | null = null;
  readonly putAside: Save[] = [];
  /** The product recovers from a throw, which in a test is a failure all the same. */
  onError: (error: unknown) => void = (error) => {
    throw error;
  };
  onShown: (panel: Panel) => void = () => {};

  private readonly secret: string;
  private clockOffset = 0;
  private cuts = 0;
  private cutAt = 0;
  private held: (() => void)[] = [];
  private overslept: (() => void)[] = [];
  private alarmAt = Infinity;
  private readonly queue: ClientEvent[] = [];

  constructor(
    readonly world: World,
    readonly name: string,
    readonly line: Line = { upMs: 10, downMs: 10 },
  ) {
    this.secret = randomSecret(world.random);

    this.keepsSaves = world.weather.asText;
    world.computers.push(this);
    this.start();
  }

  get snapshot() {
    return this.client?.snapshot ?? HOME;
  }

  get host() {
    return this.client?.session?.hosting?.host;
  }

  /** The newest that holds the hand. */
  get panel() {
    let newest: Panel | undefined;
    for (const panel of this.panels.values()) if (panel.trust === 'own') newest = panel;
    return newest;
  }

  get isReachable() {
    return this.cuts === 0 && this.client !== null;
  }

  clock() {
    return this.world.now * (1 + (this.line.drift ?? 0)) + this.clockOffset;
  }

  delayTo(other: Computer) {
    return this.line.upMs + other.line.downMs;
  }

  send(intent: Intent) {
    this.panel?.send(intent);
  }

  /** A timer in the browser: it waits out a sleep, and dies with the process. */
  later(delayMs: number, run: () => void) {
    const { client } = this;
    const ring = () => {
      if (this.client !== client) return;
      if (this.isAsleep) this.overslept.push(ring);
      else run();
    };
    this.world.after(delayMs, ring);
  }

  dispatch(event: ClientEvent) {
    const { client, queue } = this;
    if (!client || queue.push(event) > 1) return;
    for (const next of queue) this.step(client, next);
    queue.length = 0;
  }

  private step(client: Client, event: ClientEvent) {
    const now = this.clock();
    const { effects, wakeAt } = stepClient(client, event, now, this.world.random);
    if (wakeAt !== null && wakeAt < this.alarmAt) this.setAlarm(wakeAt, now);
    if (this.world.weather.asText && this.host) checkNothingIsUnsent(this.host, now);
    this.seat = client.snapshot.me ?? this.seat;
    for (const observe of this.world.observers) observe(this, event, effects);
    for (const effect of effects) this.carryOut(effect);
  }

  private setAlarm(at: number, now: number) {
    if (at < now) throw new Error(`${this.name} asked to be woken in the past`);
    this.alarmAt = at;
    this.later(at - now + 0.5, () => {
      if (this.alarmAt !== at) return;
      this.alarmAt = Infinity;
      this.dispatch({ type: 'wake' });
    });
  }

  private carryOut(effect: Effect) {
    switch (effect.type) {
      case 'send':
        return this.links.get(effect.link)?.send(effect.message, effect.urgent);
      case 'tell':
        return this.panels.get(effect.screen)?.hear(effect.message);
      case 'close':
        return this.links.get(effect.link)?.close();
      case 'network':
        return this.signalling.want(effect.wish);
      case 'dial':
        return this.signalling.dial(effect.peer);
      case 'hangUp':
        return this.signalling.hangUp(effect.peer);
      case 'error':
        return this.onError(effect.error);
      case 'putAside':
        return void this.putAside.push(effect.save);
      case 'save':
        if (this.keepsSaves) this.saved = effect.save && JSON.stringify(effect.save);
        // Any save may be the last before a crash.
        if (effect.save && this.world.weather.asText) v.parse(saveSchema, effect.save);
    }
  }

  /** Opens the browser, from its save if it has one, and then a panel. */
  start() {
    this.client = newClient(this.secret);
    this.signalling = new Signalling(this);
    this.clockOffset = this.world.between(100, 2000) - this.world.now;
    this.alarmAt = Infinity;
    if (this.saved)
      this.dispatch({ type: 'restore', save: v.parse(saveSchema, JSON.parse(this.saved)) });
    new Panel(this, 'own');
  }

  /** The system closes a killed process's sockets, which a power cut doesn't. */
  kill(closesSockets: boolean) {
    if (!closesSockets) this.signalling.cut();
    this.signalling.want(null);
    this.changeNetwork();
    this.client = null;
    this.links.clear();
    this.panels.clear();
  }

  changeNetwork() {
    for (const link of this.links.values()) link.die();
    this.signalling.cut();
  }

  whenBack(resume: () => void) {
    if (this.world.now - this.cutAt < FATAL_CUT_MS) this.held.push(resume);
  }

  /** Returns what ends the cut. */
  disconnect() {
    const { world } = this;
    let isOver = false;
    if (this.cuts++ === 0) this.cutAt = world.now;
    world.after(this.cutAt + FATAL_CUT_MS - world.now, () => isOver || this.changeNetwork());
    return () => {
      isOver = true;
      if (--this.cuts > 0) return;
      for (const resume of this.held.splice(0)) world.after(world.between(0, 60), resume);
    };
  }

  /** Returns what wakes it. Some systems' monotonic clocks stop meanwhile. */
  sleep(clockStops: boolean) {
    const reconnect = this.disconnect();
    const asleepAt = this.clock();
    this.isAsleep = true;
    return () => {
      if (clockStops) this.clockOffset -= this.clock() - asleepAt;
      this.isAsleep = false;
      reconnect();
      for (const ring of this.overslept.splice(0)) ring();
    };
  }
}

import type { FromScreen, ToScreen, Trust } from '../../../engine/client/events';
import { HOME, type Intent } from '../../../engine/client/snapshot';
import type { Computer } from './computer';

/** A screen, with a time origin of its own. */
export class Panel {
  snapshot = HOME;
  readonly id: number;
  isHidden = false;
  private readonly origin: number;
  /** While frozen: input, which comes first on thawing, and the client's messages. */
  private backlog: { input: (() => void)[]; messages: ToScreen[] } | null = null;

  constructor(
    private readonly computer: Computer,
    readonly trust: Trust,
  ) {
    this.id = ++computer.panelsMade;
    this.origin = computer.clock() - computer.world.between(20, 400);
    computer.panels.set(this.id, this);
    computer.dispatch({ type: 'screenOpened', screen: this.id, trust });
    this.setHidden(false);
  }

  get isFrozen() {
    return this.backlog !== null;
  }

  clock() {
    return this.computer.clock() - this.origin;
  }

  send(intent: Intent) {
    const at = this.clock();
    const say = () => this.say({ type: 'intent', intent, at, now: this.clock() });
    if (this.backlog) this.backlog.input.push(say);
    else say();
  }

  hear(message: ToScreen) {
    if (this.backlog) this.backlog.messages.push(message);
    else this.read(message);
  }

  private read(message: ToScreen) {
    if (message.type === 'probe') {
      this.say({ type: 'caughtUp', probe: message.probe, now: this.clock() });
    } else {
      this.snapshot = message.snapshot;
      this.computer.onShown(this);
    }
  }

  freeze(ms: number) {
    if (this.backlog) return;
    const backlog: Panel['backlog'] = { input: [], messages: [] };
    this.backlog = backlog;
    this.computer.later(ms, () => {
      for (const say of backlog.input) say();
      for (const message of backlog.messages) this.read(message);
      this.backlog = null;
    });
  }

  /** As a web page is, behind another tab. Returns what shows it again. */
  hide() {
    this.setHidden(true);
    return () => this.setHidden(false);
  }

  private setHidden(isHidden: boolean) {
    this.isHidden = isHidden;
    this.say({ type: 'status', holdsHand: !isHidden, takesInput: true, now: this.clock() });
  }

  close() {
    if (this.isOpen) this.computer.dispatch({ type: 'screenClosed', screen: this.id });
    this.computer.panels.delete(this.id);
  }

  private get isOpen() {
    return this.computer.panels.has(this.id);
  }

  private say(message: FromScreen) {
    if (this.isOpen) this.computer.dispatch({ type: 'screen', screen: this.id, message });
  }
}

import type { Session, Socket } from '../broker/broker';
import type { ObjectState, WorkerSocket } from './runtime';

const NORMAL_CLOSURE = 1000;

/** What stays with a socket while its object hibernates. */
interface Attachment {
  session: Session;
  signedInAt: number;
}

export class HibernatingSocket implements Socket {
  private messagedAt: number;
  /** The runtime doesn't tell what a socket has yet to take, so this stands in for it. */
  private sentSinceHeard = { length: 0, heardAt: 0 };

  constructor(
    private readonly state: ObjectState,
    private readonly socket: WorkerSocket,
  ) {
    this.messagedAt = this.attachment?.signedInAt ?? Date.now();
  }

  get attachment(): Attachment | null {
    return this.socket.deserializeAttachment() as Attachment | null;
  }

  attach(session: Session): void {
    this.socket.serializeAttachment({ session, signedInAt: Date.now() } satisfies Attachment);
  }

  heard(): void {
    this.messagedAt = Date.now();
    this.sentSinceHeard.length = 0;
  }

  heardAt(): number {
    const heartbeat = this.state.getWebSocketAutoResponseTimestamp(this.socket);
    return Math.max(this.messagedAt, heartbeat?.getTime() ?? 0);
  }

  backlog(): number {
    return this.sentSinceHeard.heardAt === this.heardAt() ? this.sentSinceHeard.length : 0;
  }

  send(text: string): void {
    this.sentSinceHeard = { length: this.backlog() + text.length, heardAt: this.heardAt() };
    try {
      this.socket.send(text);
    } catch {
      // It has closed, and the event that says so is on its way.
    }
  }

  close(): void {
    try {
      // A socket that is still closing when the object next wakes must not get its id back.
      this.socket.serializeAttachment(null);
      this.socket.close(NORMAL_CLOSURE);
    } catch {
      // It has closed already.
    }
  }
}

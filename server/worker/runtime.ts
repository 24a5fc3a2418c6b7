// The little of Cloudflare's runtime that is used here. Its own types clash with the DOM's.

export interface WorkerSocket {
  send(text: string): void;
  close(code: number): void;
  serializeAttachment(value: unknown): void;
  deserializeAttachment(): unknown;
}

export interface ObjectState {
  acceptWebSocket(socket: WorkerSocket): void;
  getWebSockets(): WorkerSocket[];
  setWebSocketAutoResponse(pair: object): void;
  getWebSocketAutoResponseTimestamp(socket: WorkerSocket): Date | null;
}

/** As `wrangler.json` declares it. */
export interface Env {
  BROKERS: { getByName(name: string): { fetch(request: Request): Promise<Response> } };
  PAGE: { fetch(url: string): Promise<Response> };
  SHARDS: number;
  /** For each shard. */
  MAX_PLAYERS: number;
  MAX_PER_ADDRESS: number;
}

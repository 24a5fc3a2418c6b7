import { answerRequest, isSocketPath } from '../broker/http';
import type { Env } from './runtime';

export { BrokerObject } from './broker-object';

/** Everyone at one table gives the same shard. A client that gives none gets the first. */
function shardOf(url: URL, count: number): number {
  const shard = url.searchParams.get('shard') ?? '';
  return /^\d{1,4}$/.test(shard) ? Number(shard) % count : 0;
}

/** Cloudflare serves the page's files by itself, and calls this for every other path. */
export default {
  fetch(request: Request, env: Env): Response | Promise<Response> {
    const url = new URL(request.url);
    const isUpgrade = request.headers.get('Upgrade')?.toLowerCase() === 'websocket';
    if (isUpgrade && isSocketPath(url.pathname)) {
      return env.BROKERS.getByName(String(shardOf(url, env.SHARDS))).fetch(request);
    }
    const answer = answerRequest(url.pathname, () => crypto.randomUUID());
    return answer ? new Response(answer.body, answer) : new Response('Not found', { status: 404 });
  },
};

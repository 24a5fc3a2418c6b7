import { BROKER_URL, built } from './build';
import { printed, start, stop } from './processes';

export interface Broker {
  /** The web page's address too. */
  url: string;
  kill(): Promise<void>;
  /** On the same port, knowing nobody. `flags` are those of `tacit serve`. */
  restart(flags?: string[]): Promise<void>;
}

/** The real `tacit serve`, in a process of its own. */
export async function startBroker(url = BROKER_URL, firstFlags: string[] = []): Promise<Broker> {
  const { hostname, port } = new URL(url);
  async function launch(flags: string[]) {
    const args = [built('server'), 'serve', '--host', hostname, '--port', port, ...flags];
    const launched = start(process.execPath, args);
    await printed(launched, /Tacit is at/);
    return launched;
  }
  let child = await launch(firstFlags);
  return {
    url,
    kill: () => stop(child),
    async restart(flags = firstFlags) {
      await stop(child);
      child = await launch(flags);
    },
  };
}

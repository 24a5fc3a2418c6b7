import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { needProgram } from '../../../scripts/programs';
import { startDisplay } from './display';
import { freePort, listening, start, stop } from './processes';
import { ScriptedScreen } from './scripted-screen';

export interface WebKit {
  screen: ScriptedScreen;
  quit(): Promise<void>;
}

/** Opens a page in WebKitGTK, the nearest thing to Safari on Linux. It has no headless mode. */
export async function openInWebKit(url: string): Promise<WebKit> {
  const home = mkdtempSync(join(tmpdir(), 'tacit-webkit-'));
  const display = await startDisplay();
  const port = await freePort();
  const driver = start(needProgram('webkit'), [`--port=${port}`], {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: display.name,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  driver.stdout?.resume();
  driver.stderr?.resume();

  /** One command of the WebDriver protocol. */
  async function command(method: string, path: string, body?: object) {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  let session = '';
  async function quit() {
    if (session) await command('DELETE', session).catch(() => {});
    await Promise.all([stop(driver), display.stop()]);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    await listening(port);
    session = `/session/${(await command('POST', '/session', { capabilities: {} })).sessionId}`;
    await command('POST', `${session}/url`, { url });
  } catch (error) {
    await quit();
    throw error;
  }
  const evaluate = (expression: string) =>
    command('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  return { screen: new ScriptedScreen({ evaluate }, 'document'), quit };
}

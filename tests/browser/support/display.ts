import { needProgram } from '../../../scripts/programs';
import { printed, start, stop } from './processes';

/** An X display of its own, for a browser that must have real windows. */
export async function startDisplay() {
  const server = start(needProgram('xvfb'), ['-displayfd', '1', '-nolisten', 'tcp']);
  const [, number] = await printed(server, /^(\d+)\n/m);
  return { name: `:${number}`, stop: () => stop(server, 'SIGTERM') };
}

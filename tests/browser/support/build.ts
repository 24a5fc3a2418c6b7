import { createHash } from 'node:crypto';
import { buildLocal, ROOT, type Target } from '../../../scripts/builds';

/** Playwright's number for this worker, or else Vitest's. */
const WORKER = Number(process.env.TEST_PARALLEL_INDEX ?? process.env.VITEST_POOL_ID ?? 0);

/** Below the ports that the system hands out, and different for each checkout and test worker. */
const PORT = 20_000 + (createHash('sha256').update(ROOT).digest().readUInt16BE() % 10_000) + WORKER;

/** Under `.output/`. A build names its broker, so each worker has builds of its own. */
export const TEST_FOLDER = `test-${WORKER}`;

/** The test build's broker and web page. */
export const BROKER_URL = process.env.TACIT_TEST_BROKER ?? `http://127.0.0.1:${PORT}/`;

const paths = new Map<Target, string>();

/** The path of a test build, which is made when first asked for, if the source has changed. */
export function built(target: Target): string {
  const path = paths.get(target) ?? buildLocal(target, TEST_FOLDER, BROKER_URL);
  paths.set(target, path);
  return path;
}

import { serveScreens } from '../../platform/bridge/serve';
import { startRuntime } from '../../platform/runtime/runtime';

serveScreens(startRuntime({ onIdle: () => window.close() }));

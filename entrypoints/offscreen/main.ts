import { serveScreens } from '../../platform/bridge/serve';
import { startHub } from '../../platform/hub/hub';

serveScreens(startHub({ onIdle: () => window.close() }));

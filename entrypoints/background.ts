import { defineBackground } from 'wxt/utils/define-background';
import { runBackground } from '../platform/extension/background';

export default defineBackground({ persistent: { firefox: true }, main: runBackground });

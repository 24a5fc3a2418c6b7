import { lazy } from '../ui/lazy';

export const Guide = lazy(async () => (await import('../games/Guides')).Guides);
export const History = lazy(async () => (await import('../history/History')).History);
export const Settings = lazy(async () => (await import('../settings/Settings')).Settings);

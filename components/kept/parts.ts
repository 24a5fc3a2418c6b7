import { lazy } from '../ui/lazy';

// Most first screens need neither.
export const KeptTables = lazy(async () => (await import('./KeptTables')).KeptTables);
export const Early = lazy(async () => (await import('./Early')).Early);

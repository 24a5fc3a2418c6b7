/** Every message, as `t.FILE.NAME(parameters)`. docs/translating.md says how to write one. */
export * as t from './generated/areas';

/** Every message, as `t.FILE.NAME(parameters)`. docs/languages.md says how to write one. */
export * as t from './generated/areas';

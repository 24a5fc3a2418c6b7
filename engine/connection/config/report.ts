/** What "Test connection" found. `unset` means that there was no such server to try. */
export interface ConnectionReport {
  broker: 'ok' | 'silent';
  stun: 'ok' | 'silent' | 'unset';
  /** `refused` is a relay that answered, and turned down the user name or password. */
  turn: 'ok' | 'silent' | 'refused' | 'unset';
}

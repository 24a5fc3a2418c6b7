import type { JSX } from 'preact';
import { useServices } from '../services';
import { Code } from './Code';
import { Invite } from './Invite';
import { LocalNote } from './LocalNote';

/** Every way into this table. */
export function Invitation(): JSX.Element | null {
  const { code, broker } = useServices().snapshot.value;
  if (!code) return null;
  return (
    <div class="invitation">
      <Code code={code} large />
      <Invite code={code} broker={broker} />
      <LocalNote />
    </div>
  );
}

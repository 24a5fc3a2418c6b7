import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Notice } from '../ui/Notice';
import { useSaveOnClose } from '../ui/Sheet';

/** Keeps a phone's keyboard from improving an address or a password. */
export const VERBATIM = {
  autocapitalize: 'off',
  autocomplete: 'off',
  autocorrect: 'off',
  spellcheck: false,
} as const;

interface AddressFieldProps {
  label: string;
  hint: string;
  saved: string;
  placeholder: string;
  /** Gives what is wrong with the text, or null once it is saved. */
  onSave(typed: string): string | null;
}

/** Saves on Enter or on leaving. Text that is refused stays, to be corrected. */
export function AddressField(props: AddressFieldProps): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);

  function save(typed: string): boolean {
    const refusal = props.onSave(typed.trim());
    setError(refusal);
    if (!refusal) setDraft(null);
    return !refusal;
  }
  useSaveOnClose(() => draft === null || save(draft));

  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <input
        {...VERBATIM}
        id={id}
        class="input"
        inputMode="url"
        aria-describedby={`${id}-hint`}
        aria-invalid={error !== null}
        value={draft ?? props.saved}
        placeholder={props.placeholder}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => save(event.currentTarget.value)}
      />
      {error && <Notice alert>{error}</Notice>}
      <p id={`${id}-hint`} class="hint network-hint">
        {props.hint}
      </p>
    </div>
  );
}

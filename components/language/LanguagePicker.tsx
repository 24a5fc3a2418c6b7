import './language.css';
import { ChevronDown, Languages } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../messages';
import { currentLanguage, didLoadFail } from '../../messages/catalog';
import { LANGUAGES } from '../../messages/languages';
import { useServices } from '../services';
import { classes } from '../ui/classes';
import { Notice } from '../ui/Notice';

/** Shows the language in use by its own name, so that it can be found from any other. */
export function LanguagePicker({ inCorner }: { inCorner?: boolean }): JSX.Element {
  const { settings, changeSettings } = useServices();
  const { language } = settings.value;
  return (
    <>
      <div class={classes('language-picker', inCorner && 'in-corner')}>
        <Languages size={18} aria-hidden="true" />
        <span aria-hidden="true">{LANGUAGES[currentLanguage()]?.name}</span>
        <ChevronDown size={14} aria-hidden="true" />
        <select
          aria-label={t.language.label()}
          value={language !== null && Object.hasOwn(LANGUAGES, language) ? language : ''}
          onChange={(event) => changeSettings({ language: event.currentTarget.value || null })}
        >
          <option value="">{t.language.automatic()}</option>
          {Object.entries(LANGUAGES).map(([tag, { name }]) => (
            <option key={tag} value={tag} lang={tag} translate={false}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {didLoadFail.value && <Notice alert>{t.language.notLoaded()}</Notice>}
    </>
  );
}

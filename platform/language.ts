import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { catalog, didLoadFail } from '../messages/catalog';
import { LANGUAGES, loadCatalog } from '../messages/languages';
import { matchLanguage } from '../messages/match';
import { settings } from './storage/settings';

const browserLanguages = signal(navigator.languages);
addEventListener('languagechange', () => {
  browserLanguages.value = navigator.languages;
});

/** The player's choice, or else the browser's. */
export const wantedLanguage: ReadonlySignal<string> = computed(() =>
  matchLanguage([settings.value.language, ...browserLanguages.value], Object.keys(LANGUAGES)),
);

/** Keeps this document in the wanted language. Resolves once it has its messages. */
export const followLanguage = (): Promise<void> =>
  new Promise((resolve, reject) => {
    wantedLanguage.subscribe((language) => {
      loadCatalog(language).then(
        (loaded) => {
          if (language !== wantedLanguage.peek()) return;
          document.documentElement.lang = language;
          didLoadFail.value = false;
          catalog.value = loaded;
          resolve();
        },
        (error) => {
          didLoadFail.value = language === wantedLanguage.peek();
          reject(error);
        },
      );
    });
  });

import { hash } from 'node:crypto';
import { minifySync, type Plugin } from 'vite';
import { SETTINGS_KEY } from '../../engine/settings';
import { matchLanguage } from '../../messages/match';
import type { Texts } from './generate';
import { SOURCE_LANGUAGE } from './source';

const escaped = (text = ''): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** In every language, since it is for when nothing else loads. With no script, none can be chosen. */
function startNotice(languages: Texts): string {
  const parts = [...languages].map(([language, texts]) => ({
    language,
    text: (name: string) => escaped(texts.get(`startNotice.${name}`)),
  }));
  const notices = parts.map(
    ({ language, text }) =>
      `<div lang="${language}"><h1>${text('title')}</h1><p>${text('advice')}</p></div>`,
  );
  const lines = parts.map(
    ({ language, text }) => `<p lang="${language}">${text('needsScript')}</p>`,
  );
  return `${notices.join('')}<noscript>${lines.join('')}</noscript>`;
}

const noticeStyle = (languages: Texts): string =>
  `${[...languages.keys()].map((language) => `[lang="${language}"] #start-notice > [lang="${language}"]`).join()} { display: contents }`;

/** Fetches the player's language beside the page's script, where that would ask for it only later. */
const earlyScript = (files: Record<string, string>): string => `{
  const files = ${JSON.stringify(files)};
  let chosen = null;
  try { chosen = JSON.parse(localStorage.getItem(${JSON.stringify(SETTINGS_KEY)})).language } catch {}
  const language = (${matchLanguage})([chosen, ...navigator.languages], Object.keys(files));
  const link = { rel: 'modulepreload', href: files[language], crossOrigin: '' };
  document.head.append(Object.assign(document.createElement('link'), link));
  document.documentElement.lang = language;
}`;

/** Fills in the web page's HTML, which has to speak before any message has loaded. */
export const pageLanguages = (languages: Texts): Plugin => ({
  name: 'page-languages',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {} }) {
      const chunks = Object.values(bundle);
      const files = [...languages.keys()].map((language) => {
        const chunk = chunks.find(({ name }) => name === `language-${language}`);
        if (!chunk) throw new Error(`The build has no file for the language ${language}`);
        return [language, `./${chunk.fileName}`];
      });
      const script = minifySync('early.js', earlyScript(Object.fromEntries(files))).code;
      const allowed = `script-src 'self' 'sha256-${hash('sha256', script, 'base64')}'`;
      const description = escaped(languages.get(SOURCE_LANGUAGE)?.get('manifest.description'));
      return html
        .replace("script-src 'self'", allowed)
        .replace(
          '<!-- description -->',
          () => `<meta name="description" content="${description}" />`,
        )
        .replace('<!-- start notice -->', () => startNotice(languages))
        .replace(
          '<!-- languages -->',
          () => `<script>${script}</script><style>${noticeStyle(languages)}</style>`,
        );
    },
  },
});

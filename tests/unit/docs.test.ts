import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/builds';

const listed = (folder, options = {}) =>
  readdirSync(join(ROOT, folder), options).map((file) => join(folder, String(file)));

const PAGES = [
  ...listed('.'),
  ...['docs', 'tests'].flatMap((folder) => listed(folder, { recursive: true })),
].filter((file) => file.endsWith('.md'));

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^ *```.*?^ *```/gms, '');

/** As GitHub names them, which numbers the repeats of a heading. */
function anchorsOf(page) {
  const names = [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return names.map((name, index) => {
    const repeats = names.slice(0, index).filter((earlier) => earlier === name).length;
    return repeats > 0 ? `${name}-${repeats}` : name;
  });
}

const relativeLinksOf = (page) =>
  [
    ...proseOf(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/(?:\]\(|\b(?:src|href)=")([^\s)"]+)/g),
  ]
    .map(([, link]) => link)
    .filter((link) => !URL.canParse(link));

function resolves(page, link) {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test('every relative link in the Markdown files leads to a file, and to its heading', () => {
  const links = PAGES.flatMap((page) => relativeLinksOf(page).map((link) => ({ page, link })));
  expect(links).toContainEqual({ page: 'README.md', link: 'docs/contributing.md' });
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

test('a missing file or heading counts as a broken link', () => {
  expect(resolves('docs/setup.md', '../README.md#tacit')).toBe(true);
  expect(resolves('docs/setup.md', 'README.md')).toBe(false);
  expect(resolves('docs/setup.md', '../README.md#no-such-heading')).toBe(false);
});

import format, { type FormatValues } from 'icu-minify/format';
import { type ComponentChildren, h } from 'preact';
import { currentCatalog } from './catalog';
import { formatters } from './formats';

/** Draws what stands between `<name>` and `</name>`. */
export type Tag = (content: ComponentChildren) => ComponentChildren;

/** The tags that any message may use without its caller's help. */
export const STANDARD_TAGS: Record<string, Tag> = {
  b: (content) => h('b', null, content),
  kbd: (content) => h('kbd', null, content),
};

/** What the generated files call. They give each message its own type. */
export const message =
  (position: number) =>
  (values?: object): never => {
    const { language, messages } = currentCatalog();
    const all = { ...STANDARD_TAGS, ...values } as FormatValues<ComponentChildren>;
    return format(messages[position] ?? '', language, all, { formatters }) as never;
  };

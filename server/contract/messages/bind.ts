import format, { type FormatOptions, type FormatValues } from '@eloqnt/icu-minify/format';
import type { Locale } from '../locales.ts';
import type { Compiled, Messages, Template } from './types.ts';

const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: (...options) => new Intl.DateTimeFormat(...options),
    getNumberFormat: (...options) => new Intl.NumberFormat(...options),
    getPluralRules: (...options) => new Intl.PluralRules(...options),
  },
};

/** Makes a compiled catalogue ready for use. This needs no ICU parser. */
export function bind(catalogue: Compiled, locale: Locale, brand: string): Messages {
  function bindNode(node: Compiled): unknown {
    if (typeof node === 'string') return node;
    if (Array.isArray(node)) return node.map(bindNode);
    if ('$' in node) {
      const { $, takes } = node as Template;
      const fill = (values?: FormatValues) => format($, locale, { brand, ...values }, OPTIONS);
      return takes.length > 0 ? fill : fill();
    }
    return Object.fromEntries(Object.entries(node).map(([key, child]) => [key, bindNode(child)]));
  }
  return { ...(bindNode(catalogue) as Messages), locale };
}

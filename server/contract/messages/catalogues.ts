import { LOCALES, type Locale } from '../locales.ts';
import { compile } from './compile.ts';
import english from './en.ts';
import type { Compiled } from './types.ts';

async function load(locale: Locale) {
  const { default: own } = (await import(/* @vite-ignore */ `./${locale}.ts`)) as {
    default: unknown;
  };
  return [locale, compile(own, english, locale)] as const;
}

/** Every language, checked and compiled. For the server and the build: a browser loads its own. */
export const CATALOGUES = Object.fromEntries(await Promise.all(LOCALES.map(load))) as Record<
  Locale,
  Record<string, Compiled>
>;

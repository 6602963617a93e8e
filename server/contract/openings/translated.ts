import type { Locale } from '../locales.ts';
import type { OpeningFields } from './opening.ts';
import type { AskedQuestion } from './question.ts';

/** Its title, place, pay and description in a language. What has no translation stays as it is. */
export function translated<Opening extends Pick<OpeningFields, 'translations'>>(
  opening: Opening,
  locale: Locale,
): Opening {
  const texts = Object.entries(opening.translations?.[locale] ?? {}).filter(([, text]) => text);
  return { ...opening, ...Object.fromEntries(texts) };
}

/** Its options stay the original ones, which are stored and judged: `optionLabel` shows them. */
export function translatedQuestion<Question extends AskedQuestion>(
  question: Question,
  locale: Locale,
): Question & { originalText?: string } {
  const text = question.translations?.[locale]?.text;
  return text ? { originalText: question.text, ...question, text } : question;
}

export function optionLabel(question: AskedQuestion, option: string, locale: Locale): string {
  const { options = [], translations } = question;
  return translations?.[locale]?.options?.[options.indexOf(option)] || option;
}

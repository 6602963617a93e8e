import type { Brief } from '../contract/follow-up/brief.ts';
import { LOCALES } from '../contract/locales.ts';
import { messagesFor } from '../contract/messages/messages-for.ts';

const ENGLISH = messagesFor('en').call.defaultBrief;

export const DEFAULT_BRIEF: Brief = {
  version: 1,
  jobBrief: ENGLISH.description,
  questions: [
    { text: ENGLISH.rightToWork, requiredAnswer: 'yes' },
    { text: ENGLISH.interest, requiredAnswer: 'yes' },
    { text: ENGLISH.start, requiredAnswer: null },
  ],
  cvWords: [],
  interviewUrl: '',
};

/** A text of the default brief has its translations for as long as staff leave it as it is. */
export function defaultTranslations(field: 'description' | 'text', text: string) {
  const name = (Object.keys(ENGLISH) as (keyof typeof ENGLISH)[]).find(
    (one) => ENGLISH[one] === text,
  );
  if (!name) return {};
  const others = LOCALES.filter((locale) => locale !== 'en').map(
    (locale) => [locale, { [field]: messagesFor(locale).call.defaultBrief[name] }] as const,
  );
  return { translations: Object.fromEntries(others) };
}

/** Names an answer in the platform's results. With the wording in it, it fits no other question. */
export function answerKey(text: string, index: number): string {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [`q${index + 1}`, ...words].join('_').slice(0, 60);
}

import { INVITATION_SLOT, PLACEHOLDER, type LetterText } from '../../contract/desk/letter-text.ts';
import type { Meeting } from '../../contract/desk/letters.ts';
import type { Locale } from '../../contract/locales.ts';
import { messagesFor } from '../../contract/messages/messages-for.ts';
import { splitName } from '../../contract/split-name.ts';
import { tidyLine } from '../../contract/typed-text.ts';
import type { Letter } from '../render.ts';

export interface Addressee {
  name: string;
  locale: Locale;
  /** The titles of what they applied for. */
  openings: string[];
  company: string;
  invitation?: Meeting | { type: 'booking-link'; url: string };
}

const LINK = /:\/\/|@|[\p{L}\p{N}]\.\p{L}{2}|\d\.\d+\.\d/u;
/** Up to three words and the name, at the very start. */
const GREETING = /^(?:[^\s{]+ +){0,3}(?:\{\{\s*(?:givenName|name)\s*\}\} *)+(?:[,:!.]|(?=\n|$))/;
const OPENING_IN_BRACKETS = / *\(\{\{\s*opening\s*\}\}\)/g;

/** Whether a mail program might make a link of it. The address on a form may be a stranger's. */
export const hasLink = (typed: string) =>
  LINK.test(
    typed
      .normalize('NFKC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replaceAll('。', '.'),
  );

/** A name as it may stand in an email: empty if it has a link in it. */
export const safeName = (typed: string) =>
  hasLink(typed) ? '' : tidyLine(typed.replace(/\p{Bidi_Control}/gu, ''));

export function describeMeeting({ startsAt, timeZone, minutes, place }: Meeting, locale: Locale) {
  const time = new Intl.DateTimeFormat(locale, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  }).format(new Date(startsAt));
  return messagesFor(locale).letters.meeting({ time, minutes, place });
}

function invitationBlock({ invitation, locale }: Addressee): Letter['blocks'] {
  if (!invitation) return [];
  if (invitation.type === 'meeting') return [describeMeeting(invitation, locale)];
  const { chooseTime, suggestTimes } = messagesFor(locale).letters;
  return [invitation.url ? { label: chooseTime, url: invitation.url } : suggestTimes];
}

/** One person's email. A value is filled in once, so a placeholder inside it stays text. */
export function compose({ subject, body }: LetterText, to: Addressee): Letter {
  const { locale, openings, company } = to;
  const { neutral } = messagesFor(locale).letters;
  const name = safeName(to.name);
  const values: Record<string, string> = {
    name: name || neutral.name,
    givenName: splitName(name).given || name || neutral.name,
    opening: new Intl.ListFormat(locale).format(openings) || neutral.opening,
    company,
  };
  const fill = (text: string) =>
    (openings.length > 0 ? text : text.replace(OPENING_IN_BRACKETS, '')).replace(
      PLACEHOLDER,
      (_, placeholder: string) => values[placeholder] ?? '',
    );
  const paragraphs = (text: string) =>
    text.split(/\n\s*\n/).flatMap((paragraph) => fill(paragraph).trim() || []);

  const greeted = name ? body : body.replace(GREETING, neutral.greeting);
  const [before = '', ...rest] = greeted.split(INVITATION_SLOT);
  return {
    locale,
    subject: tidyLine(fill(subject)),
    blocks: [...paragraphs(before), ...invitationBlock(to), ...rest.flatMap(paragraphs)],
  };
}

import type { Template, TemplateKind } from '../../contract/desk/letter-templates.ts';
import type { LetterText } from '../../contract/desk/letter-text.ts';
import type { Locale } from '../../contract/locales.ts';
import { messagesFor } from '../../contract/messages/messages-for.ts';
import { ApiError } from '../../http/api-error.ts';
import type { Db, Store } from '../../store/store.ts';
import { hashOf } from '../../tokens.ts';
import type { LetterTables } from './tables.ts';

type Which = Pick<Template, 'kind' | 'locale'>;

const revisionOf = ({ subject, body }: LetterText) => hashOf(JSON.stringify([subject, body]));

/** The catalogue's arguments become placeholders, which staff can see and move. */
function standardText(kind: TemplateKind, locale: Locale): LetterText {
  const { letters } = messagesFor(locale);
  const values = {
    addressee: `{{${letters.addressBy}}}`,
    company: '{{company}}',
    opening: '{{opening}}',
    invitation: '{{invitation}}',
  };
  const { subject, body } = letters.templates[kind];
  return {
    subject: subject(values),
    body: [letters.greeting(values), body(values), letters.closing(values)].join('\n\n'),
  };
}

export async function readTemplate(
  db: Db<LetterTables>,
  { kind, locale }: Which,
): Promise<Template> {
  const standard = standardText(kind, locale);
  const edited = await db
    .selectFrom('letter_templates')
    .select(['subject', 'body'])
    .where((eb) => eb.and({ kind, locale }))
    .executeTakeFirst();
  const text = edited ?? standard;
  return { kind, locale, text, standard, revision: revisionOf(text) };
}

export function writeTemplate(
  store: Store<LetterTables>,
  which: Which,
  { basedOn, ...text }: LetterText & { basedOn?: string },
) {
  return store.transaction(async (trx) => {
    await store.lock(trx, 'letter templates');
    const { revision, standard } = await readTemplate(trx, which);
    if (basedOn !== undefined && basedOn !== revision && revision !== revisionOf(text)) {
      throw new ApiError('conflict', 'Someone saved this template while you were editing it.');
    }
    await trx
      .deleteFrom('letter_templates')
      .where((eb) => eb.and(which))
      .execute();
    if (revisionOf(text) !== revisionOf(standard)) {
      await trx
        .insertInto('letter_templates')
        .values({ ...which, ...text })
        .execute();
    }
    return readTemplate(trx, which);
  });
}

import { sql, type SqlBool } from 'kysely';
import { INVITATION_SLOT } from '../../contract/desk/letter-text.ts';
import type { LetterDraft, Preview } from '../../contract/desk/letters.ts';
import { after, DAY } from '../../contract/time.ts';
import { invalidFields } from '../../http/api-error.ts';
import type { Application } from '../../records/model.ts';
import { RECORD } from '../../records/selection.ts';
import type { Db } from '../../store/store.ts';
import { hashOf } from '../../tokens.ts';
import { compose, hasLink, type Addressee } from './compose.ts';
import type { Context } from './context.ts';
import type { LetterContent, LetterTables } from './tables.ts';

type Draft = LetterDraft & { attachmentSha256?: string };
/** One person's chosen applications, newest first. */
type Person = [Application, ...Application[]];

export interface PlannedLetter extends LetterContent {
  person: Person;
  digest: string;
}

/** Their addresses. A request made on one application holds for the person. */
export async function askingForErasure({ records, lookups }: Context, db: Db, email?: string) {
  const where = sql<SqlBool>`${RECORD.key} in ${lookups.asksForErasure()}`;
  const asking = await records.list(db, 'application', { where, filters: { email } });
  return new Set(asking.map(({ emailNormalised }) => emailNormalised));
}

function checkedMeeting({ invitation, replyTo, body, texts = {} }: Draft, now: Date) {
  const bodies = [body, ...Object.values(texts).map((text) => text.body)];
  if (!invitation && bodies.some((text) => INVITATION_SLOT.test(text))) {
    throw invalidFields({ body: 'The text has {{invitation}}, but this is not an invitation.' });
  }
  if (invitation?.type !== 'meeting') return undefined;
  if (new Date(invitation.startsAt) <= now) {
    throw invalidFields({ 'invitation.startsAt': 'The interview’s time has passed.' });
  }
  const interviewer = invitation.interviewer ?? replyTo;
  if (interviewer) return { ...invitation, interviewer };
  throw invalidFields({ 'invitation.interviewer': 'Give the interviewer’s email address.' });
}

function byPerson(applications: Application[]): Person[] {
  const people = new Map<string, Person>();
  for (const one of applications) {
    const person = people.get(one.emailNormalised);
    if (person) person.push(one);
    else people.set(one.emailNormalised, [one]);
  }
  return [...people.values()];
}

async function addressee(context: Context, db: Db, person: Person, { invitation }: Draft) {
  const { lookups } = context;
  const [{ name, locale, opening }] = person;
  // A role comes from the form, as a name does.
  const titles = person.flatMap(
    ({ opening, role }) => opening?.title ?? (role && !hasLink(role) ? role : []),
  );
  const to: Addressee = {
    name,
    locale,
    openings: [...new Set(titles)],
    company: await context.company(db),
  };
  if (invitation?.type !== 'booking-link') return { ...to, invitation };
  const own = opening && (await lookups.opening(db, opening.openingId))?.interviewUrl;
  return { ...to, invitation: { ...invitation, url: own || (await lookups.interviewUrl(db)) } };
}

/** Those of the digests whose email went in the last day, or is on its way. */
async function alreadyWritten(db: Db<LetterTables>, digests: string[], now: Date) {
  if (digests.length === 0) return new Set<string>();
  const rows = await db
    .selectFrom('letters')
    .leftJoin('jobs', 'jobs.once_key', 'letters.id')
    .select('digest')
    .where('digest', 'in', digests)
    .where((eb) =>
      eb('sent_at', '>', after(now, -DAY).toISOString()).or('state', 'in', ['pending', 'held']),
    )
    .execute();
  return new Set(rows.map(({ digest }) => digest));
}

/** Who gets what, and who is left out. The preview and the sending both come from here. */
export async function planLetters(context: Context, db: Db<LetterTables>, draft: Draft) {
  const { records, now } = context;
  const meeting = checkedMeeting(draft, now());
  const found = await records.list(db, 'application', { filters: { ids: draft.ids } });
  const asking = await askingForErasure(context, db);
  const leftOut: Preview['leftOut'] = [...new Set(draft.ids)]
    .filter((id) => !found.some((application) => application.id === id))
    .map((applicationId) => ({ applicationId, name: null, reason: 'not-found' }));

  const composed: PlannedLetter[] = [];
  for (const person of byPerson(found)) {
    const [{ locale, emailNormalised }] = person;
    const to = await addressee(context, db, person, draft);
    const letter = compose(draft.texts?.[locale] ?? draft, to);
    const digest = hashOf(JSON.stringify([emailNormalised, letter, draft.attachmentSha256]));
    const statuses = Object.fromEntries(person.map(({ key, status }) => [key, status]));
    composed.push({ person, digest, letter, statuses, meeting });
  }

  const digests = composed.map(({ digest }) => digest);
  const written = await alreadyWritten(db, digests, now());
  const letters: PlannedLetter[] = [];
  for (const planned of composed) {
    const isAsking = asking.has(planned.person[0].emailNormalised);
    const reason = isAsking ? 'asked-for-erasure' : 'already-written';
    if (!isAsking && !written.has(planned.digest)) letters.push(planned);
    else
      for (const { id, name } of planned.person) leftOut.push({ applicationId: id, name, reason });
  }
  return { letters, leftOut };
}

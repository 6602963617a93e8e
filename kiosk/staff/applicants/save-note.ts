import { messagesIn } from '../../../app/language/messages.ts';
import { wordUnsaved } from '../../../app/language/word-errors.ts';
import { submit } from '../../../app/offline/submit.ts';
import { NOTES_PATH } from '../../../server/contract/events/note.ts';
import { newKey } from '../../../sw/new-key.ts';
import { updateTablet } from '../../../sw/tablet.ts';
import { settingsOf, withSettings } from '../../settings/settings.ts';
import { MAX_RECENT_APPLICANTS, rememberNote, type Note } from './applicant-cache.ts';

/** Counts across all of this tablet's notes, so dropping old counters never lowers a revision. */
async function nextRevision(applicationKey: string): Promise<number> {
  let revision = 0;
  await updateTablet((tablet) => {
    const { [applicationKey]: earlier = 0, ...others } = settingsOf(tablet).noteRevisions;
    revision = Math.max(earlier, ...Object.values(others)) + 1;
    const kept = Object.entries({ ...others, [applicationKey]: revision });
    const noteRevisions = Object.fromEntries(kept.slice(-MAX_RECENT_APPLICANTS));
    return withSettings(tablet, { noteRevisions });
  });
  return revision;
}

/** Gives null once the note is saved, or else the reason why not. */
export async function saveNote(applicationKey: string, note: Note): Promise<string | null> {
  const revision = await nextRevision(applicationKey);
  const result = await submit({
    key: newKey(),
    source: 'kiosk',
    path: NOTES_PATH,
    fields: { applicationKey, revision, rating: note.rating ?? null, text: note.text },
  });
  if (result.kind === 'not-saved') return wordUnsaved(result, messagesIn('en'));
  if (result.kind === 'refused') return result.refusal.message;
  rememberNote(applicationKey, note);
  return null;
}

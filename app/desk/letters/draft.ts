import type { Template, TemplateKind } from '../../../server/contract/desk/letter-templates.ts';
import { INVITATION_SLOT, type LetterText } from '../../../server/contract/desk/letter-text.ts';
import type { LetterDraft } from '../../../server/contract/desk/letters.ts';
import type { Locale } from '../../../server/contract/locales.ts';
import { newKey } from '../../../sw/new-key.ts';

export const KIND_NAMES: Record<TemplateKind, string> = {
  invitation: 'Invitation',
  request: 'Request for more',
  offer: 'Offer',
  rejection: 'Rejection',
};

export type Kind = TemplateKind | 'own';

const STATUS_FOR: Partial<Record<Kind, LetterDraft['status']>> = {
  invitation: 'interview',
  rejection: 'rejected',
};

/** What the dialog holds. Its `key` makes a second press of Send harmless. */
export interface Draft {
  key: string;
  ids: number[];
  kind: Kind;
  /** Kept for each kind, so that a look at another template loses nothing. */
  edits: Partial<Record<`${Kind} ${Locale}`, LetterText>>;
  status: LetterDraft['status'];
  isMeeting: boolean;
  /** As a `datetime-local` field has it. */
  startsAt: string;
  minutes: string;
  place: string;
  interviewer: string;
  attachment: { name: string; content: string; sha256: string } | null;
}

export interface DraftProps {
  draft: Draft;
  edit: (changes: Partial<Draft>) => void;
}

export const ofKind = (kind: Kind) => ({ kind, status: STATUS_FOR[kind] });

export const newDraft = (ids: number[]): Draft => ({
  key: newKey(),
  ids,
  ...ofKind('invitation'),
  edits: {},
  isMeeting: false,
  startsAt: '',
  minutes: '30',
  place: '',
  interviewer: '',
  attachment: null,
});

export const ownTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function textOf({ kind, edits }: Draft, templates: Template[], locale: Locale): LetterText {
  const template = templates.find((one) => one.kind === kind && one.locale === locale);
  return edits[`${kind} ${locale}`] ?? template?.text ?? { subject: '', body: '' };
}

export const attachmentOf = ({ kind, attachment }: Draft) =>
  kind === 'offer' || kind === 'own' ? attachment : null;

function invitationOf(draft: Draft, bodies: string[]): LetterDraft['invitation'] {
  const { kind, isMeeting, startsAt, minutes, place, interviewer } = draft;
  if (kind !== 'invitation' || !isMeeting) {
    const hasLink = kind === 'invitation' || bodies.some((body) => INVITATION_SLOT.test(body));
    return hasLink ? { type: 'booking-link' } : undefined;
  }
  return {
    type: 'meeting',
    startsAt: new Date(startsAt).toJSON() ?? '',
    timeZone: ownTimeZone(),
    minutes: Number(minutes),
    place,
    interviewer: interviewer.trim() || undefined,
  };
}

/** The English text is the request's own, and the only one when no template is used. */
export function requestOf(draft: Draft, templates: Template[]): LetterDraft {
  const { ids, kind, status } = draft;
  const english = textOf(draft, templates, 'en');
  const others = templates
    .filter((template) => template.kind === kind && template.locale !== 'en')
    .map(({ locale }) => [locale, textOf(draft, templates, locale)] as const);
  const bodies = [english.body, ...others.map(([, { body }]) => body)];
  const invitation = invitationOf(draft, bodies);
  return { ids, ...english, texts: Object.fromEntries(others), status, invitation };
}

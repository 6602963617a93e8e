import * as z from 'zod/mini';
import { FIGURE_NAMES, type Identity } from '../../../server/contract/identity/identity.ts';
import { logoSchema, type Logo } from '../../../server/contract/identity/logo.ts';
import type { changeIdentity } from '../../../server/contract/identity/operations.ts';

const text = z.string();
const claimSchema = z.union([z.enum(['default', 'hidden']), z.record(text, text)]);

/** The form's values, valid or not. */
export const identityDraftSchema = z.object({
  name: text,
  logo: z.nullable(logoSchema),
  color: text,
  provider: text,
  legalName: text,
  address: text,
  privacyContact: text,
  privacyText: text,
  imprint: text,
  bookingUrl: text,
  testimonial: claimSchema,
  figures: z.record(text, claimSchema),
});

export type Claim = z.infer<typeof claimSchema>;
export type IdentityDraft = z.infer<typeof identityDraftSchema>;

export const toDraft = ({ color, figures, ...rest }: Identity): IdentityDraft => ({
  ...rest,
  color: color ?? '',
  figures: Object.fromEntries(FIGURE_NAMES.map((name) => [name, figures[name] ?? 'default'])),
});

/** A design tool copies a colour with or without its `#`, and may shorten it to three digits. */
export function readColor(typed: string): string | null {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(typed.trim())?.[1]?.toLowerCase();
  if (!digits) return null;
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** Only a newly chosen logo has its picture inside. */
export const logoChange = (logo: Logo | null, saved: Logo | null) =>
  logo?.src === saved?.src || logo?.src.startsWith('/') ? undefined : (logo?.src ?? null);

/** What was not edited is not sent, so that it goes on following its setting. */
export function changesIn({ logo, color, ...rest }: IdentityDraft, saved: IdentityDraft) {
  const edited = Object.entries(rest).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(saved, name)),
  );
  return {
    ...Object.fromEntries(edited),
    ...(color !== saved.color && { color: readColor(color) ?? (color.trim() || null) }),
    logo: logoChange(logo, saved.logo),
  } as z.input<typeof changeIdentity.json>;
}

import * as z from 'zod/mini';
import { cvLinkSignerSchema } from '../../server/contract/events/cv-link-signer.ts';
import { employerSchema } from '../../server/contract/identity/logo.ts';
import { publicOfferSchema } from '../../server/contract/openings/opening.ts';
import { readTablet, updateTablet, type Tablet } from '../../sw/tablet.ts';

const pinSchema = z.object({
  algorithm: z.literal('pbkdf2-sha256'),
  iterations: z.int(),
  salt: z.string(),
  hash: z.string(),
});

const pairingSchema = z.object({
  cvLinkSigner: cvLinkSignerSchema,
  event: z.object({
    name: z.string(),
    roles: z.array(z.string()),
    /** Missing from what 0.1.0 stored, until the next check-in. A bad one never costs the pairing. */
    offer: z.catch(z.optional(publicOfferSchema), undefined),
    employer: z.catch(z.optional(employerSchema), undefined),
  }),
});

/** An invalid field gets its default without affecting the rest. Unknown fields are kept. */
const settingsSchema = z.looseObject({
  format: z.catch(z.int(), 1),
  name: z.catch(z.string(), ''),
  pin: z.catch(z.nullable(pinSchema), null),
  /** Wrong PINs since the last right one. */
  pinFailures: z.catch(z.int(), 0),
  pairing: z.catch(z.nullable(pairingSchema), null),
  allowFiles: z.catch(z.boolean(), true),
  allowScan: z.catch(z.boolean(), true),
  showDemo: z.catch(z.boolean(), true),
  /** The tablet's sequence when the kiosk was started: earlier applicants are not "recent". */
  startedAtSequence: z.catch(z.int(), 0),
  /** By application key, for recent applicants only. The server keeps a note's highest revision. */
  noteRevisions: z.catch(z.record(z.string(), z.int()), {}),
});

export type PinHash = z.infer<typeof pinSchema>;
export type Settings = z.infer<typeof settingsSchema>;
export type KioskTablet = Tablet & { settings: Settings };

export function settingsOf(tablet: Tablet | null): Settings {
  return settingsSchema.safeParse(tablet?.settings).data ?? settingsSchema.parse({});
}

export async function readKioskTablet(): Promise<KioskTablet | null> {
  const tablet = await readTablet();
  return tablet && { ...tablet, settings: settingsOf(tablet) };
}

/** The part of an `updateTablet` change that alters some settings and keeps the rest. */
export function withSettings(tablet: Tablet, change: Partial<Settings>) {
  return { settings: { ...settingsOf(tablet), ...change } };
}

export function changeSettings(change: Partial<Settings>): Promise<Tablet> {
  return updateTablet((tablet) => withSettings(tablet, change));
}

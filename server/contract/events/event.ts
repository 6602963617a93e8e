import * as z from 'zod/mini';
import { requiredText, typedText } from '../check.ts';
import { employerSchema } from '../identity/logo.ts';
import { MAX_LENGTH } from '../limits.ts';
import { publicOfferSchema } from '../openings/opening.ts';
import type { Operation } from '../operation.ts';
import { tidyLine } from '../typed-text.ts';

const MAX_ROLES = 50;

function resolveTimeZone(name: string): string | null {
  // Newer runtimes also take an offset such as +01:00, which older ones could not read back.
  if (!/^[a-z]/i.test(name)) return null;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

/** Mends the letter case, but keeps the name: runtimes turn Asia/Kolkata into Asia/Calcutta. */
function tidyTimeZone(typed: string): string {
  const name = tidyLine(typed).replaceAll(' ', '_');
  const resolved = resolveTimeZone(name);
  return resolved?.toLowerCase() === name.toLowerCase() ? resolved : name;
}

/** What staff fill in. */
export const eventFieldsSchema = z.object({
  name: requiredText('Event name', MAX_LENGTH.name, tidyLine),
  timeZone: requiredText('Time zone', 64, tidyTimeZone).check(
    z.refine((name) => resolveTimeZone(name) !== null, 'Time zone must be one like Europe/London.'),
  ),
  roles: z.nullish(
    z.array(typedText('A role', MAX_LENGTH.role, tidyLine), 'Roles must be a list of names.').check(
      z.overwrite((roles) => [...new Set(roles)].filter(Boolean)),
      z.maxLength(MAX_ROLES, `An event can have at most ${MAX_ROLES} roles.`),
    ),
  ),
});

export const eventSchema = z.object({
  eventId: z.int(),
  name: z.string(),
  timeZone: z.string(),
  roles: z.array(z.string()),
});

/** What a form needs. `offer` is missing from a 0.1.0 server, and from what a tablet kept of one. */
export const eventWithOfferSchema = z.extend(eventSchema, {
  offer: z.optional(publicOfferSchema),
  employer: z.optional(employerSchema),
});

export type EventWithOffer = z.infer<typeof eventWithOfferSchema>;
export type EventFields = z.infer<typeof eventFieldsSchema>;
export type HiringEvent = z.infer<typeof eventSchema>;

/** Where an event's poster leads. */
export const findWorkPathFor = (eventId: number) => `/find-work?event=${eventId}`;

export const getPublicEvent = {
  method: 'get',
  path: '/api/events/:id',
  summary: "An event's name, roles, openings and questions, for the form that its poster opens",
  access: 'anyone',
  responses: { 200: { description: 'The event.', schema: eventWithOfferSchema } },
  errors: ['not-found'],
} satisfies Operation;

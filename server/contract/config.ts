import * as z from 'zod/mini';

/** The run-time settings that a browser may know. `null` means that the feature is off. */
export const publicConfigSchema = z.object({
  version: z.string(),
  /** ISO 8601; lets a tablet check its own clock. */
  serverTime: z.string(),
  /** For phone numbers with no country code. Missing from what a device kept of 0.1.0. */
  defaultCountry: z.optional(z.string()),
  sentryDsn: z.nullable(z.string()),
  demo: z.nullable(z.object({ maxDurationSeconds: z.int() })),
  /** `consentText` labels the form's box, and comes back as `callConsentText` when it is ticked. */
  calling: z.nullable(
    z.object({
      consentText: z.string(),
      /** The same by locale. Missing from what a device kept of 0.1.0. */
      consentTexts: z.optional(z.record(z.string(), z.string())),
    }),
  ),
});

export type PublicConfig = z.infer<typeof publicConfigSchema>;

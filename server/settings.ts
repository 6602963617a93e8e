import type { CountryCode } from 'libphonenumber-js/max';
import * as z from 'zod/mini';
import { check } from './contract/check.ts';
import { urlSetting, wholeNumberSetting } from './setting-types.ts';
import { StartupError } from './startup-error.ts';
import { isCountry } from './records/phone.ts';

export type Environment = Record<string, string | undefined>;

const origin = z.pipe(
  urlSetting('https', 'http').check(
    z.refine((url) => new URL(url).pathname === '/', 'must have no path: the app needs the root.'),
  ),
  z.transform((url) => new URL(url).origin),
);

const proxyCount = z.union(
  [z.pipe(z.stringbool(), z.transform(Number)), wholeNumberSetting(0, 10)],
  { error: 'must be true, false, or the number of proxies in front of the server.' },
);

const country = z.pipe(
  z.string().check(z.toUpperCase()),
  z.custom<CountryCode>(isCountry, 'must be a two-letter country code, such as US or GB.'),
);

// Not a URL check: pg also takes forms that `URL` refuses, such as a socket with no host.
const databaseUrl = z
  .string()
  .check(z.regex(/^postgres(ql)?:\/\//, 'must start with postgres://. Leave it unset for SQLite.'));

/** What every feature may rely on. A feature's own settings are declared in its `feature.ts`. */
export const coreSettingsSchema = z.object({
  PORT: z._default(wholeNumberSetting(0, 65_535), 3000),
  HOST: z._default(z.string(), '127.0.0.1'),
  PUBLIC_URL: z.optional(origin),
  TRUST_PROXY: z._default(proxyCount, 0),
  DATA_DIR: z._default(z.string(), './data'),
  DATABASE_URL: z.optional(databaseUrl),
  API_TOKEN: z.optional(z.string()),
  RATE_LIMIT_PER_MINUTE: z._default(wholeNumberSetting(0, 1_000_000_000), 300),
  DEFAULT_COUNTRY: z._default(country, 'US'),
  COMPANY_NAME: z._default(
    z.string().check(z.regex(/^.{1,80}$/u, 'must be one short line.')),
    'Hirebell',
  ),
  BOOKING_URL: z.optional(urlSetting('https', 'http')),
  LOG_LEVEL: z._default(
    z.enum(['debug', 'info', 'warn', 'error', 'silent'], {
      error: 'must be debug, info, warn, error or silent.',
    }),
    'info',
  ),
});

export type Settings = z.infer<typeof coreSettingsSchema>;

/** A setting that is blank counts as unset, as a half-filled `.env` leaves it. */
function withoutBlanks(environment: Environment): Environment {
  const trimmed = Object.entries(environment).map(
    ([name, value]) => [name, value?.trim()] as const,
  );
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

/** Stops the start with every wrong setting of every schema at once. */
export function assertSettings(schemas: z.ZodMiniType[], environment: Environment): void {
  const problems = schemas.flatMap((schema) => {
    const checked = check(schema, withoutBlanks(environment));
    return checked.ok ? [] : Object.entries(checked.fields).map((problem) => problem.join(' '));
  });
  if (problems.length > 0) {
    throw new StartupError(['Some settings are wrong:', ...new Set(problems)].join('\n  '));
  }
}

export function readSettings<Schema extends z.ZodMiniType>(
  schema: Schema,
  environment: Environment,
): z.output<Schema> {
  assertSettings([schema], environment);
  return z.parse(schema, withoutBlanks(environment));
}

import type { Context } from 'koa';
import type * as z from 'zod/mini';
import type { PublicConfig } from './contract/config.ts';
import type { Services } from './services.ts';
import type { Staff, Tablet } from './http/callers.ts';
import type { Route } from './http/route.ts';
import type { ContentSources } from './http/security-headers.ts';
import type { JobHandler } from './jobs/job.ts';
import type { RecordHooks } from './records/hooks.ts';
import { readSettings, type Environment, type Settings } from './settings.ts';

/** What a feature adds to the app. The app factory wires it; no feature imports another. */
export interface Feature {
  routes?: Route[];
  /** By job type. A job whose type has no handler waits, so a feature that is off loses nothing. */
  jobs?: Record<string, JobHandler>;
  hooks?: Partial<RecordHooks>;
  publicConfig?: () => Partial<PublicConfig> | Promise<Partial<PublicConfig>>;
  contentSources?: ContentSources;
  /** Who is signed in on this request. `API_TOKEN` is handled before this is asked. */
  staffFromSession?: (ctx: Context) => Promise<Staff | null>;
  tabletFromToken?: (token: string) => Promise<Tablet | null>;
  /** Runs once the server listens. It may return lines for the start-up banner. */
  start?: () => Promise<string[] | void>;
  stop?: () => Promise<void>;
}

export interface CommandContext<Own> {
  /** What follows the command's name. */
  args: string[];
  settings: Settings & Own;
  /** Opens and migrates the database, which is closed when the command ends. */
  openServices: (otherSettings?: Environment) => Promise<Services>;
  print: (line: string) => void;
}

export interface Command<Own = unknown> {
  /** The words after `hirebell`, such as `user reset`. */
  name: string;
  /** Its arguments, for the help text. */
  usage?: string;
  summary: string;
  /** Throws `StartupError` for what the user can mend. */
  run: (context: CommandContext<Own>) => Promise<void>;
}

export interface FeatureModule {
  settings: z.ZodMiniType;
  create: (services: Services, environment: Environment) => Feature;
  commands: (environment: Environment) => Command[];
}

export function defineFeature<Own extends object>(definition: {
  settings: z.ZodMiniType<Own>;
  create?: (services: Services, settings: Own) => Feature;
  commands?: Command<Own>[];
}): FeatureModule {
  const own = (environment: Environment) => readSettings(definition.settings, environment);
  return {
    settings: definition.settings,
    create: (services, environment) => definition.create?.(services, own(environment)) ?? {},
    commands: (environment) =>
      (definition.commands ?? []).map((command) => ({
        ...command,
        run: (context) =>
          command.run({ ...context, settings: { ...context.settings, ...own(environment) } }),
      })),
  };
}

import * as z from 'zod/mini';
import type { Feature } from './feature.ts';
import type { Services } from './services.ts';
import { readSettings, type Environment, type Settings } from './settings.ts';

export interface CommandContext<Own, Tables = unknown> {
  /** What follows the command's name. */
  args: string[];
  settings: Settings & Own;
  /** Opens and migrates the database, which is closed when the command ends. */
  openServices: (otherSettings?: Environment) => Promise<Services<Tables>>;
  print: (line: string) => void;
}

export interface Command<Own = unknown, Tables = unknown> {
  /** The words after `hirebell`, such as `user reset`. */
  name: string;
  /** Its arguments, for the help text. */
  usage?: string;
  summary: string;
  /** Throws `StartupError` for what the user can mend. */
  run: (context: CommandContext<Own, Tables>) => Promise<void>;
}

export interface FeatureModule {
  settings: z.ZodMiniType;
  create: (services: Services, environment: Environment) => Feature;
  commands: (environment: Environment) => Command[];
}

/** `Own` are the feature's settings. `Tables` are the only ones, beside the core's, that it sees. */
export function defineFeature<Own extends object, Tables = unknown>(definition: {
  settings?: z.ZodMiniType<Own>;
  create?: (services: Services<Tables>, settings: Own) => Feature<Tables>;
  commands?: Command<Own, Tables>[];
}): FeatureModule {
  // There is one database: each feature's view of it differs only in its type.
  const {
    settings = z.object({}),
    create,
    commands = [],
  } = definition as Parameters<typeof defineFeature<object>>[0];
  const own = (environment: Environment) => readSettings(settings, environment);
  return {
    settings,
    create: (services, environment) => create?.(services, own(environment)) ?? {},
    commands: (environment) =>
      commands.map((command) => ({
        ...command,
        run: (context) =>
          command.run({ ...context, settings: { ...context.settings, ...own(environment) } }),
      })),
  };
}

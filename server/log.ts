import { pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** An error's kind and place. Its message is left out: drivers and parsers quote their input. */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const stack = error.stack?.replace(error.message, '') ?? '';
  return {
    type: error.constructor.name,
    code: 'code' in error ? error.code : undefined,
    stack: stack.split('\n').flatMap((line) => (/^\s+at /.test(line) ? line.trim() : [])),
  };
}

/** Log errors as `log.error({ error }, 'what failed')`, and never a name, address or typed text. */
export function createLog(level: Settings['LOG_LEVEL'], destination?: DestinationStream): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describeError, err: describeError },
    },
    destination,
  );
}

import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import type { Command } from './define-feature.ts';
import { VERSION, WEB_ROOT } from './package-info.ts';
import { serve, type RunningApp } from './serve.ts';
import type { Environment } from './settings.ts';

/**
 * V8 counts uploads that are already garbage against a heap that it may let grow by only a tenth,
 * and can then collect all of it several times a second for good. This lets it triple first.
 */
const HEAP_GROWTH = '--heap-growing-percent=200';

function banner({ url, services, notices }: RunningApp): string {
  const site = services.publicUrl();
  return [
    `Hirebell ${VERSION} is listening on ${url}`,
    `  Site   ${site}/`,
    `  Kiosk  ${site}/kiosk`,
    `  Desk   ${site}/desk`,
    `  API    ${site}/api/openapi.json`,
    `  Data   ${services.store.sqlitePath ?? 'PostgreSQL'}`,
    ...notices,
  ].join('\n');
}

export function serveCommand(environment: Environment): Command {
  return {
    name: 'serve',
    usage: '[--api-only]',
    summary: 'Serve the site, the kiosk, the desk and the API.',
    async run({ args, print }) {
      const { values } = parseArgs({ args, options: { 'api-only': { type: 'boolean' } } });
      setFlagsFromString(HEAP_GROWTH);
      const app = await serve({ environment, webRoot: values['api-only'] ? undefined : WEB_ROOT });
      // Not `once`: npm passes on a Ctrl-C that the terminal has already delivered.
      const signalled = new Promise((resolve) =>
        process.on('SIGINT', resolve).on('SIGTERM', resolve),
      );
      print(banner(app));
      await signalled;
      app.services.log.info('stopping');
      await app.stop();
      // A job that outlived the grace period must not keep the process; its lease will lapse.
      process.exit(0);
    },
  };
}

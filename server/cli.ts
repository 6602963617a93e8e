import { createApp } from './app.ts';
import type { Command } from './define-feature.ts';
import { readEnvironment } from './env-file.ts';
import { FEATURES } from './features.ts';
import { VERSION } from './package-info.ts';
import { serveCommand } from './serve-command.ts';
import type { Services } from './services.ts';
import { coreSettingsSchema, readSettings } from './settings.ts';
import { StartupError } from './startup-error.ts';

const print = (line: string) => void process.stdout.write(`${line}\n`);

function helpText(commands: Command[]): string {
  return [
    'Usage: hirebell <command>',
    '',
    ...commands.map(({ name, usage = '', summary }) => `  ${name} ${usage}\n      ${summary}`),
    '',
    'Settings come from the environment or from .env in the current folder.',
  ].join('\n');
}

async function main(words: string[]): Promise<void> {
  const environment = readEnvironment();
  const commands = [
    serveCommand(environment),
    ...FEATURES.flatMap((feature) => feature.commands(environment)),
  ];
  if (words[0] === '--version') return print(VERSION);
  if (words.length === 0 || words[0] === 'help' || words.includes('--help') || words[0] === '-h') {
    return print(helpText(commands));
  }

  const command = commands.find(({ name }) => name.split(' ').every((w, at) => w === words[at]));
  if (!command) throw new StartupError(`Unknown command: ${words[0]}\n\n${helpText(commands)}`);

  const opened: Services[] = [];
  try {
    await command.run({
      args: words.slice(command.name.split(' ').length),
      // Read on demand, so that `serve` can name the wrong settings of every feature at once.
      get settings() {
        return readSettings(coreSettingsSchema, environment);
      },
      async openServices(otherSettings) {
        const { services } = await createApp({ environment: { ...environment, ...otherSettings } });
        opened.push(services);
        return services;
      },
      print,
    });
  } finally {
    for (const { store } of opened) await store.close();
  }
}

const isArgumentError = (error: unknown): error is Error =>
  error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof StartupError || isArgumentError(error) ? error.message : error);
  process.exitCode = 1;
}

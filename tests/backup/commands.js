import { createApp } from '../../server/app.ts';
import { backup } from '../../server/backup/feature.ts';
import { coreSettingsSchema, readSettings } from '../../server/settings.ts';

/** Runs one of the backup feature's commands in this process, and gives what it printed. */
export async function run([name, ...args], environment, { now } = {}) {
  const lines = [];
  const opened = [];
  try {
    const command = backup.commands(environment).find((it) => it.name === name);
    await command.run({
      args,
      settings: readSettings(coreSettingsSchema, environment),
      async openServices(other) {
        const settings = { ...environment, LOG_LEVEL: 'silent', ...other };
        opened.push((await createApp({ environment: settings, now })).services);
        return opened.at(-1);
      },
      print: (line) => lines.push(line),
    });
  } finally {
    for (const { store } of opened) await store.close();
  }
  return lines.join('\n');
}

export const backUp = async ({ settings }) => /to (.+)/.exec(await run(['backup'], settings))[1];

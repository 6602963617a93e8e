import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { stampOf } from '../files.ts';

const NAME = /^hirebell-\w+-(\d+)-(.{10})T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z\.db$/;

/**
 * One installation's scheduled backups. A server that starts on an empty folder is another, and
 * must not push out the good ones. They are numbered, since a clock may have been wrong.
 */
export function backupFiles(folder: string, installation: string) {
  const prefix = `hirebell-${installation}-`;

  async function names(): Promise<string[]> {
    const all = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return [];
      throw error;
    });
    return all.filter((name) => name.startsWith(prefix));
  }

  async function newestFirst() {
    return (await names())
      .filter((name) => NAME.test(name))
      .map((name) => ({
        name,
        number: Number(name.replace(NAME, '$1')),
        at: new Date(name.replace(NAME, '$2T$3:$4:$5.$6Z')),
      }))
      .sort((a, b) => b.number - a.number);
  }

  return {
    newest: async () => (await newestFirst())[0],
    pathFor: (number: number, at: Date) =>
      join(folder, `${prefix}${String(number).padStart(5, '0')}-${stampOf(at)}.db`),
    /** Also takes away what a backup that was cut short left. */
    async keepOnly(count: number) {
      const old = (await newestFirst()).slice(count).map(({ name }) => name);
      const unfinished = (await names()).filter((name) => name.includes('.partial'));
      for (const name of [...old, ...unfinished]) await rm(join(folder, name), { force: true });
    },
  };
}

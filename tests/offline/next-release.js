import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyOfBuild } from '../support/server-process.js';

/** The build as release `number`: every script has a new name, and each page says which it is. */
function makeRelease(number, edit = (text) => text) {
  const copy = copyOfBuild();
  const web = join(copy.path, 'dist/web');
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, `$1-${number}.js`);
  for (const file of readdirSync(web, { recursive: true })) {
    const path = join(web, file);
    if (/\.(br|gz)$/.test(file)) rmSync(path);
    if (!/\.(js|html)$/.test(file)) continue;
    const text = renamed(edit(readFileSync(path, 'utf8')));
    writeFileSync(
      path,
      file.endsWith('.html') ? text.replace('<html', `<html data-release="${number}"`) : text,
    );
    renameSync(path, join(web, renamed(file)));
  }
  return copy;
}

export const shipping = {
  /** Replaces the running server with a new release, on the same data, and lets `page` notice. */
  ship: async ({ server }, use) => {
    const releases = [];
    await use(async (number, page, edit) => {
      releases.push(makeRelease(number, edit));
      await server.stop();
      await server.start({ root: releases.at(-1).path });
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    });
    await server.stop();
    for (const release of releases) release.remove();
  },
};

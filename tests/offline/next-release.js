import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyOfBuild } from '../support/server-process.js';

/** The build as release `number`: every script has a new name, and each page says which it is. */
export function makeRelease(number) {
  const copy = copyOfBuild();
  const web = join(copy.path, 'dist/web');
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, `$1-${number}.js`);
  for (const file of readdirSync(web, { recursive: true })) {
    const path = join(web, file);
    if (/\.(br|gz)$/.test(file)) rmSync(path);
    if (!/\.(js|html)$/.test(file)) continue;
    const text = renamed(readFileSync(path, 'utf8'));
    writeFileSync(
      path,
      file.endsWith('.html') ? text.replace('<html', `<html data-release="${number}"`) : text,
    );
    renameSync(path, join(web, renamed(file)));
  }
  return copy;
}

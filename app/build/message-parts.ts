import { resolve } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { LOCALES } from '../../server/contract/locales.ts';
import { compile } from '../../server/contract/messages/compile.ts';
import english from '../../server/contract/messages/en.ts';
import { partName, partOf, PARTS } from '../../server/contract/messages/parts.ts';

const LOADERS_ID = 'virtual:message-parts';
const PART_ID = /^\/@messages\/messages-(\w+)-(\w+)\.js$/;

function loadersCode(): string {
  const languages = LOCALES.map((locale) => {
    const parts = PARTS.map(
      (part) => `${part}: () => import('/@messages/${partName(locale, part)}.js')`,
    );
    return `${locale}: { ${parts.join()} }`;
  });
  return `export default { ${languages.join()} };`;
}

async function compileCatalogue(locale: string) {
  const file = resolve(`server/contract/messages/${locale}.ts`);
  const { module } = await runnerImport<{ default: unknown }>(file);
  return compile(module.default, english, locale);
}

/** Gives the browser each part of each catalogue, compiled. A faulty catalogue fails the build. */
export function messageParts(): Plugin {
  const compiled = new Map<string, ReturnType<typeof compileCatalogue>>();
  return {
    name: 'hirebell:message-parts',
    resolveId: { filter: { id: [new RegExp(LOADERS_ID), PART_ID] }, handler: (id) => id },
    load: {
      filter: { id: [new RegExp(LOADERS_ID), PART_ID] },
      async handler(id) {
        if (id === LOADERS_ID) return loadersCode();
        const [, locale = '', part] = PART_ID.exec(id) ?? [];
        const catalogue = compiled.get(locale) ?? compileCatalogue(locale);
        compiled.set(locale, catalogue);
        const namespaces = Object.entries(await catalogue);
        const own = namespaces.filter(([name]) => partOf(name) === part);
        return `export default ${JSON.stringify(Object.fromEntries(own))};`;
      },
    },
    handleHotUpdate({ file, server }) {
      if (file.includes('/contract/messages/')) void server.restart();
    },
  };
}

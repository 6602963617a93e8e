import { runnerImport, type Plugin } from 'vite';
import { LOCALES } from '../../server/contract/locales.ts';
import { partName, partOf, PARTS } from '../../server/contract/messages/parts.ts';

type Catalogues = typeof import('../../server/contract/messages/catalogues.ts');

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

/** Gives the browser each part of each catalogue, compiled. A faulty catalogue fails the build. */
export function messageParts(): Plugin {
  let compiling: ReturnType<typeof runnerImport<Catalogues>> | undefined;
  return {
    name: 'hirebell:message-parts',
    resolveId: { filter: { id: [new RegExp(LOADERS_ID), PART_ID] }, handler: (id) => id },
    load: {
      filter: { id: [new RegExp(LOADERS_ID), PART_ID] },
      async handler(id) {
        if (id === LOADERS_ID) return loadersCode();
        compiling ??= runnerImport<Catalogues>('./server/contract/messages/catalogues.ts');
        const { CATALOGUES } = (await compiling).module;
        const [, locale, part] = PART_ID.exec(id) ?? [];
        const namespaces = Object.entries(CATALOGUES[locale as keyof typeof CATALOGUES]);
        const own = namespaces.filter(([name]) => partOf(name) === part);
        return `export default ${JSON.stringify(Object.fromEntries(own))};`;
      },
    },
    handleHotUpdate({ file, server }) {
      if (file.includes('/contract/messages/')) void server.restart();
    },
  };
}

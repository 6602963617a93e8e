import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { parseSync, Visitor, type ESTree } from 'vite';

/** Kiosk tablets are often old iPads. */
export const OLDEST_SAFARI = 16;

/** The version that brought a feature; Infinity if none has. */
function sinceVersion({ __compat }: Identifier): number {
  const statements = [__compat?.support.safari_ios ?? []].flat();
  const versions = statements
    .filter((one) => !(one.prefix ?? one.alternative_name ?? one.flags ?? one.version_removed))
    .map(({ version_added }) => parseFloat(String(version_added).replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

/** From MDN's data: `Name` for a global, `Name.member` for a static, `.member` for a method. */
function listNewerApis(): Set<string> {
  const { api, javascript } = createRequire(import.meta.url)(
    '@mdn/browser-compat-data',
  ) as CompatData;
  const [newer, older] = [new Set<string>(), new Set<string>()];
  for (const owners of [api, javascript.builtins as Identifier]) {
    for (const [owner, members] of Object.entries(owners) as [string, Identifier][]) {
      const hasOwner = sinceVersion(members) <= OLDEST_SAFARI;
      (hasOwner ? older : newer).add(owner);
      if (!hasOwner) continue;
      for (const [key, member] of Object.entries(members) as [string, Identifier][]) {
        if (key === '__compat' || key === owner) continue;
        const name = key.replace(/_static$/, '');
        const names = [`${owner}.${name}`, `.${name}`, ...(owner === 'Window' ? [name] : [])];
        for (const one of names) (sinceVersion(member) <= OLDEST_SAFARI ? older : newer).add(one);
      }
    }
  }
  return new Set([...newer].filter((name) => !older.has(name)));
}

let newerApis: Set<string> | undefined;

const NEWER_PATTERNS = { lookbehind: /\(\?<[=!]/, 'regular expression modifier': /\(\?[ims-]+:/ };
/** These share their names with an array's methods, so they are told by what they are called on. */
const ITERATOR_HELPER = /^(map|filter|find|some|every|reduce|flatMap|take|drop|toArray|forEach)$/;

/** The names that an expression may go by in the list above. */
function namesOf(node: ESTree.Node): string[] {
  if (node.type === 'ChainExpression') return namesOf(node.expression);
  if (node.type === 'Identifier') return [node.name];
  if (node.type !== 'MemberExpression' || node.property.type !== 'Identifier' || node.computed)
    return [];
  const { name } = node.property;
  const [owner = ''] = namesOf(node.object).map((one) => one.replace(/^\./, ''));
  if (/^(window|self|globalThis)$/.test(owner)) return [name];
  // A capital marks a static: `Object.groupBy`, but not a library's own `Thing.groupBy`.
  return /^[A-Z]\w\w+$/.test(owner) ? [`${owner}.${name}`, owner] : [`.${name}`];
}

/** What a script uses that the oldest Safari lacks, unless the script tests for it or defines it. */
export function newerThanSafari(code: string): string[] {
  const apis = (newerApis ??= listNewerApis());
  const [used, guarded] = [new Set<string>(), new Set<string>()];
  const guard = (node: ESTree.Node) => namesOf(node).forEach((name) => guarded.add(name));
  const define = ({ id }: { id?: ESTree.Node | null }) => id && guard(id);
  const defineMember = ({ key }: { key: ESTree.Node }) =>
    key.type === 'Identifier' && guarded.add(`.${key.name}`);

  function checkPattern(pattern: string, flags: unknown) {
    for (const [name, test] of Object.entries(NEWER_PATTERNS))
      if (test.test(pattern)) used.add(name);
    if (typeof flags === 'string' && /^['"`]?[a-z]*v[a-z]*['"`]?$/.test(flags)) used.add('v flag');
  }

  function checkCall(call: ESTree.CallExpression | ESTree.NewExpression) {
    const { callee } = call;
    const names = namesOf(callee);
    if ('optional' in call && call.optional) return guard(callee);
    for (const name of names) if (apis.has(name)) used.add(name);
    if (names[0] === 'RegExp') {
      const [pattern = '', flags] = call.arguments.map(({ start, end }) => code.slice(start, end));
      checkPattern(pattern, flags);
    }
    if (callee.type !== 'MemberExpression' || callee.object.type !== 'CallExpression') return;
    const isOnIterator = /^\.(keys|values|entries)$/.test(namesOf(callee.object.callee)[0] ?? '');
    if (
      isOnIterator &&
      callee.object.arguments.length === 0 &&
      ITERATOR_HELPER.test(names[0]?.slice(1) ?? '')
    )
      used.add('iterator helper');
  }

  new Visitor({
    Literal: (node) => 'regex' in node && checkPattern(node.regex.pattern, node.regex.flags),
    StaticBlock: () => used.add('static block'),
    ImportAttribute: () => used.add('import attribute'),
    VariableDeclaration: ({ kind }) => kind.endsWith('using') && used.add('using'),
    CallExpression: checkCall,
    NewExpression: checkCall,
    UnaryExpression: ({ operator, argument }) => /typeof|!/.test(operator) && guard(argument),
    LogicalExpression: ({ left }) => guard(left),
    IfStatement: ({ test }) => guard(test),
    ConditionalExpression: ({ test }) => guard(test),
    AssignmentExpression: ({ left }) => guard(left),
    BinaryExpression({ operator, left }) {
      if (/^[=!]=/.test(operator)) guard(left);
      if (operator === 'in') guarded.add(`in ${code.slice(left.start + 1, left.end - 1)}`);
    },
    VariableDeclarator: define,
    FunctionDeclaration: define,
    ClassDeclaration: define,
    MethodDefinition: defineMember,
    Property: defineMember,
  }).visit(parseSync('script.js', code).program);

  return [...used].filter(
    (name) => !guarded.has(name) && !guarded.has(`in ${name.split('.').at(-1)}`),
  );
}

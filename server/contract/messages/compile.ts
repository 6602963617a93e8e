import compileMessage from '@eloqnt/icu-minify/compile';
import type { CompiledMessage } from '@eloqnt/icu-minify/format';
import type { Compiled } from './types.ts';

const SELECT = 1;
const ORDINAL = 3;

/** The names of the arguments and tags in a compiled message, however deep. */
function namesIn(nodes: unknown): string[] {
  if (!Array.isArray(nodes)) return [];
  return nodes.filter(Array.isArray).flatMap(([name, ...rest]: unknown[]) => {
    const [type, branches] = rest;
    const hasBranches = typeof type === 'number' && type >= SELECT && type <= ORDINAL;
    const inner = hasBranches ? Object.values(branches as object) : [rest];
    return [String(name), ...inner.flatMap(namesIn)];
  });
}

const argumentsOf = (message: CompiledMessage) =>
  [...new Set(namesIn(message))].filter((name) => name !== 'brand').toSorted();

function parse(text: unknown, where: string): CompiledMessage {
  if (typeof text !== 'string') throw new Error(`The message ${where} is missing.`);
  try {
    return compileMessage(text);
  } catch (cause) {
    throw new Error(`The message ${where} is not valid ICU: ${String(cause)}`, { cause });
  }
}

/** Parses a catalogue, and throws unless it has each English message, with the same arguments. */
export function compile(own: unknown, english: unknown, where: string): Compiled {
  if (typeof english === 'string') {
    const message = parse(own, where);
    const takes = argumentsOf(message);
    const expected = argumentsOf(parse(english, where));
    if (takes.join() !== expected.join()) {
      const [has, needs] = [takes, expected].map((names) => names.join(', ') || 'nothing');
      throw new Error(`The message ${where} takes ${has}, but the English takes ${needs}.`);
    }
    return typeof message === 'string' ? message : { $: message, takes };
  }
  const children = Object.entries(english as object).map(([key, child]) => {
    const translated = (own as Record<string, unknown> | undefined)?.[key];
    return [key, compile(translated, child, `${where}.${key}`)] as const;
  });
  return Array.isArray(english) ? children.map(([, child]) => child) : Object.fromEntries(children);
}

import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { pairsOf } from '../records/words.ts';
import type { Services } from '../services.ts';
import type { Dialect } from '../store/store.ts';
import { asStored, parseQuery, type Clause, type Pattern } from './parse-query.ts';

interface Syntax {
  and: string;
  or: string;
  word: (word: string) => string;
  phrase: (words: string[]) => string[];
  start: (start: string) => string;
  numbers: (query: string, clauses: Clause[]) => RawBuilder<unknown>;
}

const isPhrase = (pattern: Pattern) => 'words' in pattern && pattern.words.length > 1;

/** PostgreSQL's index holds no positions, as it drops those of a long text. Order is checked here. */
function inOrder(clause: Clause): RawBuilder<SqlBool> {
  const tests = clause.map((pattern) => sql`strpos(words, ${asStored(pattern)}) > 0`);
  return sql`(${sql.join(tests, sql` or `)})`;
}

// Words hold no quote and no backslash, so they need no escaping.
const SYNTAX: Record<Dialect, Syntax> = {
  sqlite: {
    and: ' AND ',
    or: ' OR ',
    word: (word) => `"${word}"`,
    phrase: (words) => [words.join(' ')],
    start: (start) => `"${start}"*`,
    numbers: (query) => sql`select rowid as id from search_index where search_index match ${query}`,
  },
  postgres: {
    and: ' & ',
    or: ' | ',
    word: (word) => `'${word}'`,
    phrase: (words) => words,
    start: (start) => `'${start}':*`,
    numbers(query, clauses) {
      const phrases = clauses.filter((clause) => clause.some(isPhrase));
      const conditions = sql.join(
        [sql`terms @@ ${query}::tsquery`, ...phrases.map(inOrder)],
        sql` and `,
      );
      // Without the array, the planner may walk the whole list from its newest row to find a rare word.
      return sql`select unnest(array(select rowid from search_index where ${conditions})) as id`;
    },
  },
};

function indexQuery(syntax: Syntax, clauses: Clause[]): string {
  const group = (parts: string[], operator: string) => `(${[...new Set(parts)].join(operator)})`;
  function patternQuery(pattern: Pattern) {
    if ('words' in pattern) {
      const parts = [...syntax.phrase(pattern.words), ...pairsOf(pattern.words)];
      return group(parts.map(syntax.word), syntax.and);
    }
    const beside = pattern.beside ? [group(pattern.beside.map(syntax.start), syntax.or)] : [];
    return group([syntax.start(pattern.start), ...beside], syntax.and);
  }
  return group(
    clauses.map((clause) => group(clause.map(patternQuery), syntax.or)),
    syntax.and,
  );
}

/** A query for the numbers of the records that match. A search with no word finds nothing. */
export function numbersFound(
  { store, settings }: Pick<Services, 'store' | 'settings'>,
  query: string,
): RawBuilder<unknown> {
  const syntax = SYNTAX[store.dialect];
  const clauses = parseQuery(query, settings.DEFAULT_COUNTRY);
  if (clauses.length === 0) return sql`select 0 as id where false`;
  return syntax.numbers(indexQuery(syntax, clauses), clauses);
}

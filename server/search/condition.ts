import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { RECORD } from '../records/selection.ts';
import { pairsOf } from '../records/words.ts';
import type { Services } from '../services.ts';
import type { Dialect } from '../store/store.ts';
import { asStored, parseQuery, type Clause, type Pattern } from './parse-query.ts';

interface Syntax {
  and: string;
  or: string;
  word: (word: string) => string;
  start: (start: string) => string;
  matches: (query: string) => RawBuilder<SqlBool>;
  contains: (text: string) => RawBuilder<SqlBool>;
  isAmong: (column: Expression<number>, rows: Expression<unknown>) => RawBuilder<SqlBool>;
}

// Words hold no quote and no backslash, so they need no escaping.
const SYNTAX: Record<Dialect, Syntax> = {
  sqlite: {
    and: ' AND ',
    or: ' OR ',
    word: (word) => `"${word}"`,
    start: (start) => `"${start}"*`,
    matches: (query) => sql`search_index match ${query}`,
    contains: (text) => sql`instr(words, ${text}) > 0`,
    isAmong: (column, rows) => sql`${column} in (${rows})`,
  },
  postgres: {
    and: ' & ',
    or: ' | ',
    word: (word) => `'${word}'`,
    start: (start) => `'${start}':*`,
    matches: (query) => sql`terms @@ ${query}::tsquery`,
    contains: (text) => sql`strpos(words, ${text}) > 0`,
    // Given a join, the planner may walk the whole list from its newest row to find a rare word.
    isAmong: (column, rows) => sql`${column} = any(array(${rows}))`,
  },
};

function indexQuery(syntax: Syntax, clauses: Clause[]): string {
  const group = (parts: string[], operator: string) => `(${[...new Set(parts)].join(operator)})`;
  function patternQuery(pattern: Pattern) {
    if ('words' in pattern) {
      return group([...pattern.words, ...pairsOf(pattern.words)].map(syntax.word), syntax.and);
    }
    const beside = pattern.beside ? [group(pattern.beside.map(syntax.start), syntax.or)] : [];
    return group([syntax.start(pattern.start), ...beside], syntax.and);
  }
  return group(
    clauses.map((clause) => group(clause.map(patternQuery), syntax.or)),
    syntax.and,
  );
}

const isPhrase = (pattern: Pattern) => 'words' in pattern && pattern.words.length > 1;

/** The index holds no positions, as PostgreSQL drops those of a long text. Order is checked here. */
function inOrder(syntax: Syntax, clause: Clause): RawBuilder<SqlBool> {
  return sql`(${sql.join(clause.map(asStored).map(syntax.contains), sql` or `)})`;
}

/** A search with no word finds nothing. */
export function matchesSearch(
  { store, settings }: Pick<Services, 'store' | 'settings'>,
  query: string,
): Expression<SqlBool> {
  const syntax = SYNTAX[store.dialect];
  const clauses = parseQuery(query, settings.DEFAULT_COUNTRY);
  if (clauses.length === 0) return sql`false`;
  const conditions = [
    syntax.matches(indexQuery(syntax, clauses)),
    ...clauses.filter((clause) => clause.some(isPhrase)).map((clause) => inOrder(syntax, clause)),
  ];
  const rows = sql`select rowid from search_index where ${sql.join(conditions, sql` and `)}`;
  return syntax.isAmong(RECORD.id, rows);
}

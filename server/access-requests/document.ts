import { escapeHtml } from '../contract/html.ts';
import type { Messages } from '../contract/messages/types.ts';
import type { Fact, Facts } from '../records/disclosure.ts';
import type { Application, Message } from '../records/model.ts';

/** It is opened from a disk, where no header guards it. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

const STYLE = `
body { max-width: 48rem; margin: auto; padding: 1.5rem; font: 1rem/1.5 system-ui, sans-serif; color: #1c2321; overflow-wrap: anywhere }
h1 { line-height: 1.2 }
h2 { margin-top: 2.5rem; padding-bottom: .25rem; border-bottom: 2px solid }
h3 { margin: 1.75rem 0 .5rem }
dl { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 2.5fr); gap: .25rem 1rem; margin: 0 }
dd dl { display: block }
dt, th { color: #56605c; font-weight: 400 }
dd { margin: 0 }
ul { margin: 0; padding: 0; list-style: none }
li + li:has(dl) { margin-top: .6rem; padding-top: .6rem; border-top: 1px solid #d9dedb }
table { width: 100%; border-collapse: collapse }
th, td { padding: .3rem .75rem .3rem 0; border-bottom: 1px solid #d9dedb; text-align: start; vertical-align: top; overflow-wrap: break-word }
bdi { white-space: pre-wrap }
@media (max-width: 30rem) { dl { display: block } dd { margin-bottom: .5rem } table { font-size: .875rem } }`;

/** These keys hold words of ours, which are translated. All others may hold what someone typed. */
const CODED = new Set(['status', 'source', 'givenIn', 'outcome', 'by', 'sentTo', 'leftOut']);
/** These hold many short entries of one shape, which read best as rows. */
const TABULAR = new Set(['timeline', 'deliveries']);

const isEmpty = (fact: Fact) =>
  fact == null || fact === '' || (Array.isArray(fact) && !fact.length);
const filled = (facts: Facts) => Object.entries<Fact>(facts).filter(([, fact]) => !isEmpty(fact));
const each = <Item>(items: Item[], html: (item: Item) => string) => items.map(html).join('\n');

/** The page that the person reads, in pieces. It has no script and loads nothing. */
export function createDocument(
  { disclosure: words, locale }: Messages,
  email: string,
  madeAt: Date,
) {
  const labels: Record<string, string> = words.labels;
  const terms: Record<string, string> = words.terms;
  const clock = new Intl.DateTimeFormat(locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: 'UTC',
  });
  const timeOf = (at: string | Date) => `${clock.format(new Date(at))} UTC`;
  const labelOf = (key: string) => escapeHtml(labels[key] ?? key);

  function text(key: string, value: string): string {
    if (key === 'file') return `<a href="${escapeHtml(value)}">${escapeHtml(value)}</a>`;
    if (/^at$|At$/.test(key) && Date.parse(value)) return timeOf(value);
    return `<bdi>${escapeHtml(CODED.has(key) ? (terms[value] ?? value) : value)}</bdi>`;
  }

  function table(rows: Record<string, Fact>[]): string {
    const keys = Object.keys(rows[0] ?? {});
    const body = each(
      rows,
      (row) => `<tr>${each(keys, (key) => `<td>${show(key, row[key])}</td>`)}</tr>`,
    );
    return `<table><tr>${each(keys, (key) => `<th>${labelOf(key)}</th>`)}</tr>${body}</table>`;
  }

  const pairs = (entries: [string, Fact][]): string =>
    `<dl>${each(entries, ([key, fact]) => `<dt>${labelOf(key)}</dt><dd>${show(key, fact)}</dd>`)}</dl>`;

  function show(key: string, fact: Fact): string {
    if (fact == null) return '';
    if (typeof fact === 'boolean') return fact ? words.yes : words.no;
    if (typeof fact !== 'object') return text(key, String(fact));
    if (!Array.isArray(fact)) return pairs(filled(fact));
    if (TABULAR.has(key)) return table(fact as Facts[]);
    return `<ul>${each(fact, (item) => `<li>${show(key, item)}</li>`)}</ul>`;
  }

  const title = escapeHtml(words.title);
  return {
    start: `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
<p>${escapeHtml(words.intro({ email, time: timeOf(madeAt) }))}</p>\n`,

    section({ kind, reference }: Application | Message, facts: Facts): string {
      const all = filled(facts);
      const parts = all.filter(([, fact]) => typeof fact === 'object');
      return `<h2>${escapeHtml(words[kind]({ reference }))}</h2>
${pairs(all.filter((entry) => !parts.includes(entry)))}
${each(parts, ([key, fact]) => `<h3>${labelOf(key)}</h3>\n${show(key, fact)}`)}\n`;
    },

    end: (sections: number) => `${sections > 0 ? '' : `<p>${words.nothing}</p>`}</main>\n</html>\n`,
  };
}

import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { BUILT_IN_IDENTITY } from '../../server/contract/identity/built-in.ts';
import { localePath, splitLocale } from '../../server/contract/locales.ts';
import { translated } from '../../server/contract/openings/translated.ts';
import type { PageRequest } from '../../server/contract/page-data.ts';
import { App } from '../app.tsx';
import { loadMessages } from '../language/load-messages.ts';
import { MessagesContext, messagesIn, setBrand } from '../language/messages.ts';
import { openingMeta } from '../pages/find-work/opening-meta.ts';
import { sitePageFor } from '../pages/site-pages.ts';
import { PageDataContext } from '../shell/page-data.ts';
import { fillTemplate } from './fill-template.ts';

/** Built for Node, where the server runs it to turn a template into a finished page. */
export async function renderPage(request: PageRequest): Promise<string> {
  const { path, data } = request;
  const { locale } = splitLocale(path);
  const { name, load } = sitePageFor(path, data);
  await Promise.all([load(), loadMessages(locale, ['home', 'site'])]);
  setBrand((data.identity ?? BUILT_IN_IDENTITY).name);
  const messages = messagesIn(locale);
  const { titles, shell } = messages;
  const errors: unknown[] = [];
  const { prelude } = await prerender(
    <PageDataContext value={data}>
      <MessagesContext value={messages}>
        <StaticRouter location={path} basename={localePath(locale, '/')}>
          <App />
        </StaticRouter>
      </MessagesContext>
    </PageDataContext>,
    // Past this size React would move content out of line, where it needs a script to show.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length > 0) throw new AggregateError(errors, `${path} could not be rendered.`);
  const ownMeta =
    data.opening === null
      ? titles.notFound
      : data.opening && openingMeta(translated(data.opening, locale), messages);
  const meta = { ...(ownMeta ?? titles[name]), tagline: shell.tagline };
  return fillTemplate(request, meta, await new Response(prelude).text());
}

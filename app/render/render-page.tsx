import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import type { PageRequest } from '../../server/contract/page-data.ts';
import { App } from '../app.tsx';
import { notFound } from '../content.ts';
import { openingMeta } from '../pages/find-work/opening-meta.ts';
import { sitePageFor } from '../pages/site-pages.ts';
import { PageDataContext } from '../shell/page-data.ts';
import { fillTemplate } from './fill-template.ts';

/** Built for Node, where the server runs it to turn a template into a finished page. */
export async function renderPage(request: PageRequest): Promise<string> {
  const { path, data } = request;
  const { meta, load } = sitePageFor(path);
  await load();
  const errors: unknown[] = [];
  const { prelude } = await prerender(
    <PageDataContext value={data}>
      <StaticRouter location={path}>
        <App />
      </StaticRouter>
    </PageDataContext>,
    // Past this size React would move content out of line, where it needs a script to show.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length > 0) throw new AggregateError(errors, `${path} could not be rendered.`);
  const ownMeta = data.opening === null ? notFound : data.opening && openingMeta(data.opening);
  return fillTemplate(request, ownMeta ?? meta, await new Response(prelude).text());
}

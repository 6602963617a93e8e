import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import type { PageRequest } from '../../server/contract/page-data.ts';
import { App } from '../app.tsx';
import { sitePageFor } from '../pages/site-pages.ts';
import { PageDataContext } from '../shell/page-data.ts';
import { fillTemplate } from './fill-template.ts';

/** Built for Node, where the server runs it to turn a template into a finished page. */
export async function renderPage(request: PageRequest): Promise<string> {
  const { path, meta, load } = sitePageFor(request.path);
  await load();
  const errors: unknown[] = [];
  const { prelude } = await prerender(
    <PageDataContext value={request.data}>
      <StaticRouter location={path}>
        <App />
      </StaticRouter>
    </PageDataContext>,
    // Past this size React would move content out of line, where it needs a script to show.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length > 0) throw new AggregateError(errors, `${path} could not be rendered.`);
  return fillTemplate({ ...request, path }, meta, await new Response(prelude).text());
}

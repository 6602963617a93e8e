import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { App } from './app.tsx';
import type { RenderedPage } from './build/rendered-page.ts';
import { SITE_PAGES } from './pages/site-pages.ts';

/** Run by the build, in Node. */
export async function renderPages(): Promise<RenderedPage[]> {
  const rendered: RenderedPage[] = [];
  for (const { path, meta, preload, load } of SITE_PAGES) {
    await load();
    const errors: unknown[] = [];
    const { prelude } = await prerender(
      <StaticRouter location={path}>
        <App />
      </StaticRouter>,
      // Past this size React would move content out of line, where it needs a script to show.
      { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
    );
    if (errors.length > 0) throw new AggregateError(errors, `${path} could not be prerendered.`);
    const { title, description } = meta;
    rendered.push({ path, title, description, preload, body: await new Response(prelude).text() });
  }
  return rendered;
}

import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../support/server-process.js';
import { createOpening, DRIVER } from './samples.js';

const ORIGIN = 'https://jobs.example.com';
const MARKUP = '</script><img src=x> $& "R&D"';

const postingIn = (html) => JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)?.[1] ?? 'null');

test('an opening has a page for search engines while it is open, and none of its rules', async () => {
  const server = await startServer({ PUBLIC_URL: ORIGIN });
  onTestFinished(server.dispose);
  const textAt = async (path) => (await server.request(path)).body.toString();
  expect(await textAt('/find-work')).not.toContain('Open positions');

  const driver = await createOpening(server, { ...DRIVER, cvWords: ['tachograph'], country: 'GB' });
  const fields = { title: MARKUP, location: MARKUP, pay: MARKUP, description: MARKUP };
  const marked = await createOpening(server, fields);
  const url = `${ORIGIN}/find-work/van-driver`;

  const list = await textAt('/find-work');
  const page = await textAt('/Find-Work/Van-Driver/');
  expect(list).toContain('href="/find-work/van-driver"');
  expect(page).toContain('<title>Van driver · Hirebell</title>');
  expect(page).toContain(`<link rel="canonical" href="${url}">`);
  expect(page).toContain('property="og:title" content="Van driver · Hirebell"');
  expect(page).toContain(`>${DRIVER.description}</p>`);
  expect(postingIn(page)).toMatchObject({
    '@type': 'JobPosting',
    title: 'Van driver',
    description: `<p>${DRIVER.description}</p><p>18 an hour</p>`,
    datePosted: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    hiringOrganization: { name: 'Hirebell' },
    jobLocation: { address: { addressLocality: 'Testville', addressCountry: 'GB' } },
    url,
  });
  expect(list + page).not.toMatch(/mustBe|tachograph|book\.example|how many years/);
  expect(await textAt('/sitemap.xml')).toContain(`<loc>${url}</loc>`);

  const markedPage = await textAt(`/find-work/${marked.slug}`);
  expect(list + markedPage).not.toContain('<img src=x');
  expect(postingIn(markedPage).title).toBe(MARKUP);
  expect(postingIn(markedPage).description).not.toContain('<img');

  await server.desk(`/openings/${driver.openingId}`, { method: 'PATCH', json: { open: false } });
  const closed = await textAt('/find-work/van-driver');
  expect(closed).toContain('This position is closed');
  expect(closed).toContain(`href="/find-work/${marked.slug}"`);
  expect(closed).toContain('content="noindex"');
  expect(postingIn(closed)).toBeNull();
  expect(await textAt('/sitemap.xml')).not.toContain(url);

  for (const path of ['/find-work/no-such-job', '/find-work/%00', '/find-work/van-driver/more']) {
    const { status, body } = await server.request(path);
    expect([status, body.toString()]).toEqual([
      404,
      expect.stringContaining('>Page Not Found</h1>'),
    ]);
  }
});

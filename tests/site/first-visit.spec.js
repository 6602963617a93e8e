import { WITH_DEMO } from '../kiosk/fixtures.js';
import { expect, test } from '../support/fixtures.js';
import { FIRST_VISIT_KB, weighFirstVisit } from './first-visit.js';

// With a service set up, the server writes a worker of its own instead of sending the built one.
test.use({ settings: WITH_DEMO });

test('a first visit stays within its budget, the worker’s cache included', async ({
  context,
  server,
}) => {
  // French has the longest words.
  const { kB, downloads } = await weighFirstVisit(context, server, '/fr');
  expect(downloads).toContainEqual(expect.objectContaining({ url: '/fr/find-work.html' }));
  expect(downloads).toContainEqual(expect.objectContaining({ url: '/sw.js', encoding: 'br' }));
  expect(kB).toBeLessThanOrEqual(FIRST_VISIT_KB);
});

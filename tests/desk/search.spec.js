import { makeDocx } from '../support/documents.js';
import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';
import { rowsOf } from './screen.js';
import { signInAsOwner } from './sign-in.js';

test('a search shows the line that matched as text, and what it could not look inside', async ({
  page,
  server,
}) => {
  const line =
    'Built a <b>pricing</b> service in Python3 for a team of twelve, and wrote its guide';
  await server.apply({ name: 'Test Damaged', cv: Buffer.from('%PDF-1.7\nand nothing more') });
  await server.apply({ name: 'Test Coder', email: 'coder@example.com', cv: makeDocx(line) });
  await expect.poll(async () => (await server.desk('/applications?q=python')).body.total).toBe(1);
  await signInAsOwner(page, server);

  await page.getByRole('searchbox').fill('python');

  await expect(rowsOf(page)).toHaveCount(1);
  await expect(rowsOf(page)).toContainText(`CV: ${line}`);
  await expect(page.getByText('Search could not look inside 1 CV,')).toBeVisible();
  await expectNoAxeViolation(page);
});

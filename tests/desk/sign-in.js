import { expect } from '../support/fixtures.js';
import { linkIn, OWNER } from './accounts.js';

/** Creates the owner through the link that the server printed, and ends on the applications. */
export async function signInAsOwner(page, server) {
  await expect.poll(() => linkIn(server.output())).toBeDefined();
  await page.goto(linkIn(server.output()));
  await page.getByLabel('Name').fill(OWNER.name);
  await page.getByLabel('Email').fill(OWNER.email);
  await page.getByLabel('Password').fill(OWNER.password);
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(page.getByRole('heading', { name: 'Applications' })).toBeAttached();
}

export async function signIn(page, { email, password }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

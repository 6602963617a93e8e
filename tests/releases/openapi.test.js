import { expect, test } from 'vitest';
import { startApp } from '../support/test-app.js';
import { brokenPromises } from './broken-promises.js';
import { RELEASES } from './versions.js';

const currentDocument = async () => (await (await startApp()).request('/api/openapi.json')).body;

test.each(RELEASES)('the API still offers all that $version did', async ({ json }) => {
  expect(brokenPromises(json('openapi.json'), await currentDocument())).toEqual([]);
});

const contact = ({ paths }) => paths['/api/contact'].post;
const request = (document) => contact(document).requestBody.content['application/json'].schema;
const receipt = (document) => contact(document).responses[201].content['application/json'].schema;
const listParameters = ({ paths }) => paths['/api/desk/applications'].get.parameters;

test.each([
  ['a route is removed', (document) => delete document.paths['/api/health'], 1],
  ['a field of an answer is removed', (document) => delete receipt(document).properties.key, 1],
  ['a field of a request is removed', (document) => delete request(document).properties.email, 1],
  ['a parameter is removed', (document) => listParameters(document).pop(), 1],
  ['a new field is required', (document) => request(document).required.push('more'), 1],
  ['no field is required', (document) => delete request(document).required, 0],
  ['a limit is tightened', (document) => request(document).properties.name.maxLength--, 1],
  ['a limit is widened', (document) => request(document).properties.name.maxLength++, 0],
  ['a field is added', (document) => (receipt(document).properties.more = {}), 0],
  ['a summary is reworded', (document) => (contact(document).summary = 'Other words'), 0],
])('the comparison judges rightly when %s', async (_, change, breaks) => {
  const released = await currentDocument();
  const changed = structuredClone(released);
  change(changed);
  expect(brokenPromises(released, changed)).toHaveLength(breaks);
});

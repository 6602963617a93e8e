import { expect, test } from 'vitest';
import { messagesFor } from '../../server/contract/messages/messages-for.ts';
import { startApp } from '../../tests/support/test-app.js';
import { wordRefusedFields } from './word-errors.ts';

test('the server’s refusal is worded in the reader’s language, with its limit', async () => {
  const app = await startApp();
  const { body } = await app.apply({ name: 'x'.repeat(201), phone: '' });
  const german = messagesFor('de', 'Test');

  expect(body.problems).toEqual({
    name: { problem: 'tooLong', limit: 200 },
    phone: { problem: 'required' },
  });
  expect(wordRefusedFields(body, german)).toEqual({
    name: german.errors.tooLong({ field: german.forms.labels.name, limit: 200 }),
    phone: german.errors.required({ field: german.forms.labels.phone }),
  });
  expect(wordRefusedFields({ ...body, problems: undefined }, german).name).toBe(
    german.errors.checkField,
  );
});

import { defaultStackParser } from '@sentry/react';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scrubEvent } from './scrub-event.ts';
import { scrubText } from './scrub-text.ts';

const ORIGIN = 'https://jobs.example.com';
const nothingTyped = () => false;

function scrub(event, path = '/find-work') {
  return scrubEvent(event, { address: new URL(path, ORIGIN), isPersonal: nothingTyped });
}

const thrown = (exception) => ({ exception: { values: [{ type: 'Error', ...exception }] } });

describe('the text of an error', () => {
  test.each([
    [
      "Cannot read properties of undefined (reading 'x')",
      'Cannot read properties of undefined (reading …',
    ],
    ['Failed to fetch', 'Failed to fetch'],
    ['demo call failed: no-answer', 'demo call failed: no-answer'],
    [
      'Minified React error #418; visit https://react.dev/errors/418?args[]=Testy',
      'Minified React error #418',
    ],
    ['Testy Applicant is not valid', '… is not valid'],
    ['no record for 山田 太郎 or zoë', 'no record for … or …'],
    ['bad address testy@example.com here', 'bad address … here'],
    ['bad number +1 (202) 555-0100', 'bad number …'],
    ['cannot open testy_cv.pdf', 'cannot open …'],
    ['at https://jobs.example.com/cv/secret?t=secret#secret', 'at …'],
    ['token abcdefghijklmnopqrstuvwxyzabcdef expired', 'token … expired'],
    [
      `Unexpected token 't', "testy says \n"hello" there" is not valid JSON`,
      'Unexpected token … is not valid JSON',
    ],
    [`bad body {"name":"testy applicant one ${'x '.repeat(2000)}"}`, 'bad body …'],
  ])('%s', (text, expected) => {
    expect(scrubText(text, nothingTyped)).toBe(expected);
  });

  test('loses the lower-case words that a person typed', () => {
    const isPersonal = (word) => ['testy', 'smithson'].includes(word);
    expect(scrubText('lost testy, and smithson-jones', isPersonal)).toBe('lost … and …');
  });

  test('never keeps a digit, an at sign, a slash or a letter outside ASCII', () => {
    const token = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.emailAddress(),
      fc.webUrl(),
      fc.uuid(),
    );
    fc.assert(
      fc.property(fc.array(token), (tokens) => {
        expect(scrubText(tokens.join(' '), nothingTyped)).toMatch(/^[a-zA-Z… ().,:;!?-]*$/);
      }),
    );
  });
});

describe('a report', () => {
  test('has only the allowed parts', () => {
    const secret = { secret: 'testy' };
    const report = scrub({
      ...thrown({ type: 'Testy Applicant', value: 'broken', mechanism: { data: secret } }),
      release: 'hirebell@1.0.0',
      message: 'testy',
      transaction: '/cv/testy',
      request: { url: `${ORIGIN}/cv/testy` },
      breadcrumbs: [{ message: 'testy' }],
      user: secret,
      extra: secret,
      contexts: { secret },
      tags: secret,
      aLaterAddition: secret,
    });

    expect(JSON.parse(JSON.stringify(report))).toEqual({
      release: 'hirebell@1.0.0',
      tags: { page: '/find-work' },
      exception: { values: [{ type: 'Error', value: 'broken', stacktrace: {} }] },
    });
  });

  test.each([
    ['/?name=testy#testy', '/'],
    ['/cv/testy', '/cv'],
    ['/My-Application/testy', '/my-application'],
    ['/desk/applications/7?q=testy', '/desk'],
    ['/testy', 'other'],
  ])('names the page at %s as %s', (path, page) => {
    expect(scrub(thrown({}), path).tags).toEqual({ page });
  });

  test.each(['/desk', '/cv/x', '/my-application/x'])(
    "keeps only a browser's words on %s",
    (path) => {
      const report = scrub(thrown({ value: 'testy is not a function' }), path);
      expect(report.exception.values[0].value).toBe('… is not a function');
    },
  );

  test('keeps only the frames of our own scripts', () => {
    const stack = [
      'Error: first line',
      `    at testy (testy.pdf:1:1)`,
      `    at send (${ORIGIN}/assets/main-Ab_1.js:3:14)`,
      `    at ${ORIGIN}/cv/testy?q=testy:1:1`,
      `    at ${ORIGIN}/assets/main.js?testy:1:1`,
      `    at ${ORIGIN}.testy.example/assets/main.js:1:1`,
    ].join('\n');

    const report = scrub(thrown({ stacktrace: { frames: defaultStackParser(stack) } }));

    expect(report.exception.values[0].stacktrace.frames).toEqual([
      {
        filename: `${ORIGIN}/assets/main-Ab_1.js`,
        function: 'send',
        lineno: 3,
        colno: 14,
        in_app: true,
      },
    ]);
  });
});

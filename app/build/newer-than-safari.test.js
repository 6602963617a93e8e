import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newerThanSafari } from './newer-than-safari.ts';

test.each([
  ['path.replace(/(?<=.)x/, "")', 'lookbehind'],
  ['RegExp(`(?<!a)b`)', 'lookbehind'],
  ['/[a]/v', 'v flag'],
  ['class A { static {} }', 'static block'],
  ['try { bytes.transferToFixedLength(4) } catch {}', '.transferToFixedLength'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['Object.groupBy(list, by)', 'Object.groupBy'],
  ['AbortSignal.any(signals)', 'AbortSignal.any'],
  ['new window.CompressionStream("gzip")', 'CompressionStream'],
  ['requestIdleCallback(work)', 'requestIdleCallback'],
  ['one.isSubsetOf(other)', '.isSubsetOf'],
  ['map.values().some(isOpen)', 'iterator helper'],
])('%s is caught', (code, feature) => {
  expect(newerThanSafari(code)).toContain(feature);
});

test.each([
  'list.toSorted().findLast(isOpen); structuredClone(list); /(?<name>a)/.exec("(?<=")',
  'Object.values(map).some(isOpen)',
  'if ("canParse" in URL) URL.canParse(text)',
  'typeof requestIdleCallback === "function" && requestIdleCallback(work)',
  'element.checkVisibility?.()',
])('%s passes', (code) => {
  expect(newerThanSafari(code)).toEqual([]);
});

const check = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'app/build/check-browsers.ts', ...args], {
    encoding: 'utf8',
  });

test(
  'the check passes the build, and names a script that needs a newer Safari',
  { tags: 'slow' },
  () => {
    expect(check()).toMatchObject({ status: 0, stderr: '' });

    const folder = mkdtempSync(join(tmpdir(), 'hirebell-browsers-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'library.mjs'), 'URL.parse(address)');
    const { status, stderr } = check(folder);
    expect(status).toBe(1);
    expect(stderr).toContain('library.mjs uses URL.parse, which Safari 16.0 lacks.');
  },
  120_000,
);

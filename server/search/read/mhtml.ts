import { readHtml } from './html.ts';

function bodyBytes(headers: string, body: string): Buffer {
  const encoding = /^Content-Transfer-Encoding:\s*(\S+)/im.exec(headers)?.[1]?.toLowerCase();
  if (encoding === 'base64') return Buffer.from(body, 'base64');
  if (encoding !== 'quoted-printable') return Buffer.from(body, 'latin1');
  const unquoted = body.replace(/=(?:\r?\n|([0-9a-f]{2}))/gi, (_, hex?: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : '',
  );
  return Buffer.from(unquoted, 'latin1');
}

function readPart(part: string): string {
  const gap = /\r?\n\r?\n/.exec(part);
  const headers = part.slice(0, gap?.index);
  if (!gap || !/^Content-Type:\s*text\/html/im.test(headers)) return '';
  const body = part.slice(gap.index + gap[0].length);
  return readHtml(bodyBytes(headers, body), /charset="?([\w-]+)/i.exec(headers)?.[1]);
}

/** Word's "Single File Web Page", which job boards also hand out as .doc. */
export function readMhtml(bytes: Buffer): string {
  const archive = bytes.toString('latin1');
  const [, quoted, bare] = /boundary=(?:"([^"]+)"|([^\s;]+))/i.exec(archive) ?? [];
  return archive
    .split(`--${quoted ?? bare}`)
    .map(readPart)
    .join('\n');
}

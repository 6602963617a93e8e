import { createHash } from 'node:crypto';
import { detectCvFormat } from '../../contract/cv/detect-format.ts';
import { downloadName } from '../../contract/cv/file-name.ts';
import { ATTACHMENT_TOO_LARGE, MAX_ATTACHMENT_BYTES } from '../../contract/desk/letters.ts';
import { ApiError, invalidFields } from '../../http/api-error.ts';
import type { Db } from '../../store/store.ts';
import type { LetterTables } from './tables.ts';

export function readAttachment({ name, content }: { name: string; content: string }) {
  const bytes = Buffer.from(content, 'base64');
  if (bytes.length > MAX_ATTACHMENT_BYTES) throw new ApiError('too-large', ATTACHMENT_TOO_LARGE);
  const format = detectCvFormat(bytes);
  if (!format) throw invalidFields({ attachment: 'The attachment must be a PDF or Word file.' });
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return { name: downloadName({ name, format }), bytes, sha256 };
}

/** An attachment is kept only while an email that has not gone needs it. */
export async function dropUnneededAttachments(db: Db<LetterTables>) {
  await db
    .deleteFrom('mailing_attachments')
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('letters')
            .select('id')
            .whereRef('letters.mailing_key', '=', 'mailing_attachments.mailing_key')
            .where('sent_at', 'is', null),
        ),
      ),
    )
    .execute();
}

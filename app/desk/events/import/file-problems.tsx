import { missingParts, type Inspection } from '../../../rescue/import-rescue.ts';
import { Notice } from '../../../ui/notice.tsx';

export function FileProblems({ inspection: { parts, unopened } }: { inspection: Inspection }) {
  const missing = missingParts(parts);
  const reasons = [...new Set(unopened.map(({ reason }) => reason))];
  const namesWith = (reason: string) =>
    unopened.flatMap((part) => (part.reason === reason ? part.file.name : [])).join(', ');

  return (
    <>
      {reasons.map((reason) => (
        <Notice key={reason} tone="danger">
          <strong>{namesWith(reason)}</strong>
          <div>{reason}</div>
        </Notice>
      ))}
      {missing.length > 0 && (
        <Notice>
          <strong>
            {missing.length === 1 ? `Part ${missing[0]} is` : `Parts ${missing.join(', ')} are`} not
            here.
          </strong>{' '}
          Each part can be imported by itself, in any order.
        </Notice>
      )}
    </>
  );
}

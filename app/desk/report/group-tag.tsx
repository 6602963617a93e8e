import { GROUP_LABELS } from '../../../server/contract/desk/report-groups.ts';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';

const LABELS = new Map<string, string>(Object.entries(GROUP_LABELS));

/** Says in the inbox which bar of the report led there. */
export function GroupTag({ group }: { group: string }) {
  if (LABELS.has(group) || Number.isNaN(Date.parse(group))) {
    return <Tag tone="accent">{LABELS.get(group) ?? group}</Tag>;
  }
  return (
    <Tag tone="accent">
      The hour from <Time at={group} />
    </Tag>
  );
}

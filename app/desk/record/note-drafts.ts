import { useSessionStorage } from '@mantine/hooks';
import { forgetInTab } from '../parts/forget-in-tab.ts';
import { useStaff } from '../use-staff.ts';

const PREFIX = 'hirebell-note-draft';

/** An unsent note, kept in this tab for its author alone, through a reload or a lapsed session. */
export function useNoteDraft(recordId: number) {
  return useSessionStorage<{ key: string; text: string } | undefined>({
    key: `${PREFIX} ${useStaff().userId} ${recordId}`,
    getInitialValueInEffect: false,
  });
}

/** Those about these records, or else all. */
export function dropNoteDrafts(recordIds?: number[]): void {
  forgetInTab((key) => {
    const [prefix, , id] = key.split(' ');
    return prefix === PREFIX && (recordIds?.includes(Number(id)) ?? true);
  });
}

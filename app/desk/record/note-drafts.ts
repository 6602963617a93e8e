import { useSessionStorage } from '@mantine/hooks';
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
  try {
    for (const key of Object.keys(sessionStorage)) {
      const [prefix, , id] = key.split(' ');
      const isWanted = recordIds?.includes(Number(id)) ?? true;
      if (prefix === PREFIX && isWanted) sessionStorage.removeItem(key);
    }
  } catch {
    // A browser that refuses its storage has kept no drafts.
  }
}

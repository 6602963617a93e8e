import { useSessionStorage } from '@mantine/hooks';
import { useEffect } from 'react';
import * as z from 'zod/mini';
import { useStaff } from '../use-staff.ts';
import { forgetInTab } from './forget-in-tab.ts';

const PREFIX = 'hirebell.unsaved.';

const keptSchema = z.object({ author: z.string(), edits: z.unknown() });

/**
 * State that survives leaving the page and a reload, in this tab and for this member of staff
 * alone. It is null while there are no edits; set it to null once they are saved or discarded.
 * Edits that `schema` refuses, such as those from another release, are dropped.
 */
export function useUnsavedEdits<Edits>(name: string, schema: z.ZodMiniType<Edits>) {
  const author = useStaff().email;
  const [stored, store, forget] = useSessionStorage<unknown>({
    key: PREFIX + name,
    getInitialValueInEffect: false,
  });
  const kept = keptSchema.safeParse(stored).data;
  const isForeign = kept !== undefined && kept.author !== author;
  useEffect(() => {
    if (isForeign) forget();
  }, [isForeign, forget]);

  const edits = isForeign ? null : (schema.safeParse(kept?.edits).data ?? null);
  const setEdits = (next: Edits | null) => (next ? store({ author, edits: next }) : forget());
  return [edits, setEdits] as const;
}

export const dropUnsavedEdits = () => forgetInTab((key) => key.startsWith(PREFIX));

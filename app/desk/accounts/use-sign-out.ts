import { useMutation } from '@tanstack/react-query';
import { signOut } from '../../../server/contract/desk/accounts.ts';
import { request } from '../../api/request.ts';
import { dropUnsavedEdits } from '../parts/use-unsaved-edits.ts';
import { dropNoteDrafts } from '../record/note-drafts.ts';

export function useSignOut(): () => void {
  const leave = useMutation({
    mutationFn: async () => {
      await request(signOut);
      dropNoteDrafts();
      dropUnsavedEdits();
      // A fresh page, so that nothing that was read stays in memory.
      location.replace('/desk');
    },
    meta: { failureTitle: 'You are still signed in' },
  });
  return () => leave.mutate();
}

import { createContext, use } from 'react';
import type { User } from '../../server/contract/desk/accounts.ts';

export const StaffContext = createContext<User | null>(null);

/** Who is signed in. */
export function useStaff(): User & { isOwner: boolean } {
  const user = use(StaffContext);
  if (!user) throw new Error('Only the signed-in desk knows its staff.');
  return { ...user, isOwner: user.role === 'owner' };
}

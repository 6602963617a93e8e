import { createContext, use } from 'react';
import type { SecondFactor, User } from '../../server/contract/desk/accounts.ts';

type Member = User & { secondFactor: SecondFactor };

export const StaffContext = createContext<Member | null>(null);

/** Who is signed in. */
export function useStaff(): Member & { isOwner: boolean } {
  const user = use(StaffContext);
  if (!user) throw new Error('Only the signed-in desk knows its staff.');
  return { ...user, isOwner: user.role === 'owner' };
}

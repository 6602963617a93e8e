import { MAX_BATCH } from '../../../server/contract/desk/inbox-filters.ts';
import { APPLICATIONS, MESSAGES } from '../inbox/kinds.ts';
import { counted } from '../wording.ts';

export const both = (applications: number, messages: number) =>
  `${counted(applications, 'application')} and ${counted(messages, 'message')}`;

export async function findHeld(email: string) {
  const applications = await APPLICATIONS.list({ email, limit: MAX_BATCH });
  const messages = await MESSAGES.list({ email, limit: MAX_BATCH });
  const rows = [...applications.items, ...messages.items];
  return {
    ids: rows.map(({ id }) => id),
    names: [...new Map(rows.map(({ name }) => [name.toLowerCase(), name])).values()],
    amount: both(applications.total, messages.total),
  };
}

export const listNames = (names: string[]) =>
  names.map((name, at) => (
    <strong key={name}>
      {at > 0 && '; '}
      <bdi>{name}</bdi>
    </strong>
  ));

export function NothingHeld({ email }: { email: string }) {
  return (
    <div>
      No application or message was sent as <strong>{email}</strong>. Check the spelling, or search
      for their name: they may have used another address.
    </div>
  );
}

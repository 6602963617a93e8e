import { Button, NativeSelect, TextInput } from '@mantine/core';
import { useState } from 'react';
import { getTeam, invite, withdrawInvitation } from '../../../server/contract/desk/accounts.ts';
import { call, type Output } from '../api.ts';
import { ActionForm, useFormAction } from '../parts/action-form.tsx';
import { FieldRow } from '../parts/field-row.tsx';
import { Item, ItemList } from '../parts/item-list.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/page.tsx';
import { Panel } from '../parts/panel.tsx';
import { Time } from '../parts/time.tsx';
import { useAction } from '../use-action.ts';
import { useQuery } from '../use-query.ts';
import { capitalised } from '../wording.ts';
import { LinkDialog, type MadeLink } from './link-dialog.tsx';
import { MemberItem } from './member-item.tsx';

const ROLES = ['recruiter', 'owner'].map((value) => ({ value, label: capitalised(value) }));

export function TeamPage() {
  const team = useQuery(getTeam);
  const [link, setLink] = useState<MadeLink>();
  return (
    <Page
      title="Team"
      description="Recruiters read, export and erase what came in. Owners also manage the team and the settings."
    >
      <InvitePanel onLink={setLink} />
      <Loaded query={team}>
        {({ members, invitations }) => (
          <>
            {invitations.length > 0 && <Invitations invitations={invitations} />}
            <Panel title="Members">
              <ItemList>
                {members.map((member) => (
                  <MemberItem key={member.userId} member={member} onLink={setLink} />
                ))}
              </ItemList>
            </Panel>
          </>
        )}
      </Loaded>
      {link && <LinkDialog link={link} onClose={() => setLink(undefined)} />}
    </Page>
  );
}

function InvitePanel({ onLink }: { onLink: (link: MadeLink) => void }) {
  const [email, setEmail] = useState('');
  const action = useFormAction(async (field) => {
    const role = field('role') === 'owner' ? 'owner' : 'recruiter';
    onLink({ ...(await call(invite, { json: { email, role } })), recipient: email });
    setEmail('');
  });
  return (
    <Panel title="Invite someone" description="You get a link to send them yourself.">
      <ActionForm action={action}>
        <FieldRow>
          <TextInput
            label="Email"
            type="email"
            autoComplete="off"
            flex="1 1 16rem"
            value={email}
            onChange={(event) => setEmail(event.currentTarget.value)}
            error={action.error?.fields.email}
          />
          <NativeSelect name="role" label="Role" data={ROLES} />
          <Button type="submit" disabled={action.isBusy}>
            Invite
          </Button>
        </FieldRow>
      </ActionForm>
    </Panel>
  );
}

function Invitations({ invitations }: Pick<Output<typeof getTeam>, 'invitations'>) {
  const withdraw = useAction(
    (id: number) => call(withdrawInvitation, { params: { id } }),
    'The invitation was not withdrawn',
  );
  return (
    <Panel title="Open invitations">
      <ItemList>
        {invitations.map(({ invitationId, email, role, expiresAt }) => (
          <Item
            key={invitationId}
            title={email}
            detail={
              <>
                {capitalised(role)} · until <Time at={expiresAt} />
              </>
            }
          >
            <Button variant="default" size="xs" onClick={() => withdraw.run(invitationId)}>
              Withdraw
            </Button>
          </Item>
        ))}
      </ItemList>
    </Panel>
  );
}

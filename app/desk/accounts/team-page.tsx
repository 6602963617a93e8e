import { Button, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import {
  getTeam,
  invite,
  withdrawInvitation,
  type Role,
} from '../../../server/contract/desk/accounts.ts';
import type { Output } from '../../api/request.ts';
import { Card } from '../../ui/card.tsx';
import { Form } from '../../ui/form.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import { FieldRow } from '../parts/field-row.tsx';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { Time } from '../parts/time.tsx';
import { useOperation } from '../use-operation.ts';
import { capitalised } from '../wording.ts';
import { write } from '../write.ts';
import { LinkDialog, type OneTimeLink } from './link-dialog.tsx';
import { MemberItem } from './member-item.tsx';
import { RequirementCard } from './second-factor/requirement-card.tsx';

const ROLES = ['recruiter', 'owner'].map((value) => ({ value, label: capitalised(value) }));

export function TeamPage() {
  const team = useOperation(getTeam);
  const [link, setLink] = useState<OneTimeLink>();
  return (
    <Page
      title="Team"
      description="Recruiters read, export and erase what came in. Owners also manage the team and the settings."
    >
      <InvitePanel onLink={setLink} />
      <QueryResult query={team}>
        {(data) => (
          <>
            {data.invitations.length > 0 && <Invitations invitations={data.invitations} />}
            <Card title="Members">
              <List>
                {data.members.map((member) => (
                  <MemberItem key={member.userId} member={member} onLink={setLink} />
                ))}
              </List>
            </Card>
            <RequirementCard team={data} />
          </>
        )}
      </QueryResult>
      {link && <LinkDialog link={link} onClose={() => setLink(undefined)} />}
    </Page>
  );
}

function InvitePanel({ onLink }: { onLink: (link: OneTimeLink) => void }) {
  const form = useForm({ initialValues: { email: '', role: 'recruiter' as Role } });
  const send = useMutation({
    mutationFn: (json: typeof form.values) => write(invite, { json }),
    onSuccess(link, { email }) {
      onLink({ ...link, recipient: email });
      form.setFieldValue('email', '');
    },
  });
  return (
    <Card title="Invite someone" description="You get a link to send them yourself.">
      <Form form={form} mutation={send}>
        <FieldRow>
          <TextInput
            label="Email"
            type="email"
            autoComplete="off"
            flex="1 1 16rem"
            {...form.getInputProps('email')}
          />
          <NativeSelect label="Role" data={ROLES} {...form.getInputProps('role')} />
          <Button type="submit" disabled={send.isPending}>
            Invite
          </Button>
        </FieldRow>
      </Form>
    </Card>
  );
}

function Invitations({ invitations }: Pick<Output<typeof getTeam>, 'invitations'>) {
  const withdraw = useMutation({
    mutationFn: (id: number) => write(withdrawInvitation, { params: { id } }),
    meta: { failureTitle: 'The invitation was not withdrawn' },
  });
  return (
    <Card title="Open invitations">
      <List>
        {invitations.map(({ invitationId, email, role, expiresAt }) => (
          <ListItem
            key={invitationId}
            title={email}
            detail={
              <>
                {capitalised(role)} · until <Time at={expiresAt} />
              </>
            }
          >
            <Button variant="default" size="xs" onClick={() => withdraw.mutate(invitationId)}>
              Withdraw
            </Button>
          </ListItem>
        ))}
      </List>
    </Card>
  );
}

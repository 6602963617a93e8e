import { Button, TextInput } from '@mantine/core';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { acceptLink, inspectLink } from '../../../server/contract/desk/accounts.ts';
import { send, type Output } from '../api.ts';
import { ActionForm, useFormAction } from '../parts/action-form.tsx';
import { Loading } from '../parts/loaded.tsx';
import { useLoad } from '../use-query.ts';
import { Doorway } from './doorway.tsx';
import { PasswordField } from './password-field.tsx';

const WORDING = {
  'first-run': {
    title: 'Welcome to your desk',
    lead: 'Create the owner’s account. You can invite your recruiters afterwards.',
    button: 'Create account',
  },
  invitation: {
    title: 'Join the team',
    lead: 'Your name will stand beside your notes and changes.',
    button: 'Create account',
  },
  reset: {
    title: 'Choose a new password',
    lead: 'This signs you out everywhere else.',
    button: 'Save and sign in',
  },
};

export function JoinPage() {
  const token = useLocation().hash.slice(1) || 'missing';
  const { data, error } = useLoad(token, () => send(inspectLink, { json: { token } }));
  if (data) return <JoinForm key={token} token={token} link={data} />;
  if (!error) return <Loading />;
  return (
    <Doorway title="This link did not open">
      <p>{error.message}</p>
      <p>
        If you have an account, <Link to="/desk">sign in</Link>. Otherwise ask for a new link.
      </p>
    </Doorway>
  );
}

function JoinForm({ token, link }: { token: string; link: Output<typeof inspectLink> }) {
  const navigate = useNavigate();
  const action = useFormAction(async (field) => {
    const name = field('name') || undefined;
    const email = field('email');
    await send(acceptLink, { json: { token, name, email, password: field('password') } });
    await navigate('/desk', { replace: true });
  });
  const problems = action.error?.fields;
  const { title, lead, button } = WORDING[link.purpose];

  return (
    <Doorway title={title}>
      <p>{lead}</p>
      <ActionForm action={action}>
        {link.purpose !== 'reset' && (
          <TextInput
            name="name"
            label="Name"
            autoComplete="name"
            size="md"
            error={problems?.name}
          />
        )}
        <TextInput
          name="email"
          label="Email"
          type="email"
          autoComplete="username"
          size="md"
          defaultValue={link.email ?? ''}
          readOnly={link.email !== null}
          error={problems?.email}
        />
        <PasswordField isNew error={problems?.password} />
        <Button type="submit" size="md" mt="xs" loading={action.isBusy}>
          {button}
        </Button>
      </ActionForm>
    </Doorway>
  );
}

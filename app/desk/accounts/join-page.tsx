import { Button, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { acceptLink, inspectLink } from '../../../server/contract/desk/accounts.ts';
import { request, type Output } from '../../api/request.ts';
import { Form } from '../../ui/form.tsx';
import { Loading } from '../parts/query-result.tsx';
import { useOperation } from '../use-operation.ts';
import { PasswordField } from './password-field.tsx';
import { CodeField } from './second-factor/code-field.tsx';
import { SignInLayout } from './sign-in-layout.tsx';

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
  const { data, error } = useOperation(inspectLink, { json: { token } });
  if (data) return <JoinForm key={token} token={token} link={data} />;
  if (!error) return <Loading />;
  return (
    <SignInLayout title="This link did not open">
      <p>{error.message}</p>
      <p>
        If you have an account, <Link to="/desk">sign in</Link>. Otherwise ask for a new link.
      </p>
    </SignInLayout>
  );
}

function JoinForm({ token, link }: { token: string; link: Output<typeof inspectLink> }) {
  const navigate = useNavigate();
  const form = useForm({
    initialValues: { name: '', email: link.email ?? '', password: '', code: '' },
  });
  const join = useMutation({
    mutationFn: ({ name, ...account }: typeof form.values) =>
      request(acceptLink, {
        json: { ...account, name: name || undefined, token, refuseWeak: true },
      }),
    onSuccess: () => navigate('/desk', { replace: true }),
  });
  const { title, lead, button } = WORDING[link.purpose];

  return (
    <SignInLayout title={title}>
      <p>{lead}</p>
      <Form form={form} mutation={join}>
        {link.purpose !== 'reset' && (
          <TextInput
            name="name"
            label="Name"
            autoComplete="name"
            size="md"
            {...form.getInputProps('name')}
          />
        )}
        <TextInput
          name="email"
          label="Email"
          type="email"
          autoComplete="username"
          size="md"
          readOnly={link.email !== null}
          {...form.getInputProps('email')}
        />
        <PasswordField isNew {...form.getInputProps('password')} />
        {link.needsCode && <CodeField {...form.getInputProps('code')} />}
        <Button type="submit" size="md" mt="xs" loading={join.isPending}>
          {button}
        </Button>
      </Form>
    </SignInLayout>
  );
}

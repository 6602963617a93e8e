import { Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  pauseCalls,
  retryFailedJobs,
  testWebhook,
  type Overview,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../ui/card.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Tag } from '../parts/tag.tsx';
import { useStaff } from '../use-staff.ts';
import { write } from '../write.ts';
import { AutoSaveSwitch } from './auto-save-switch.tsx';
import classes from './follow-up.module.css';

interface ServiceProps {
  name: string;
  state?: 'On' | 'Paused' | 'Off';
  detail: ReactNode;
  children?: ReactNode;
}

const TONES = { On: 'success', Paused: 'accent', Off: 'neutral' } as const;

function Service({ name, state = 'On', detail, children }: ServiceProps) {
  const title = (
    <Group component="span" gap={8}>
      {name} <Tag tone={TONES[state]}>{state}</Tag>
    </Group>
  );
  return (
    <ListItem title={title} detail={detail}>
      {children}
    </ListItem>
  );
}

function Off({ name, without, settings }: { name: string; without: string; settings: string }) {
  return (
    <Service
      name={name}
      state="Off"
      detail={`${without} To turn it on, set ${settings} on the server.`}
    />
  );
}

function Calls({ calls }: Pick<Overview, 'calls'>) {
  const name = 'Screening calls';
  if (!calls)
    return (
      <Off
        name={name}
        without="Nobody is phoned."
        settings="VAPI_PRIVATE_KEY and VAPI_PHONE_NUMBER_ID"
      />
    );
  const { isPaused, countries, inLastDay, perDay, lines, consentText } = calls;
  const detail = (
    <>
      To numbers in {countries.join(', ')}, from 09:00 to 20:00 their time, {lines} at once.{' '}
      {inLastDay} of at most {perDay} placed in the last 24 hours.
      <br />
      The forms ask: <q>{consentText}</q>
    </>
  );
  return (
    <Service name={name} state={isPaused ? 'Paused' : 'On'} detail={detail}>
      <AutoSaveSwitch
        label="Pause all calls"
        isOn={isPaused}
        save={(isOn) => write(pauseCalls, { json: { isPaused: isOn } })}
      />
    </Service>
  );
}

function Email({ email }: Pick<Overview, 'email'>) {
  if (!email)
    return (
      <Off name="Email" without="No receipts, next steps or alerts are sent." settings="SMTP_URL" />
    );
  const alerts = email.staff.length > 0 ? `Alerts go to ${email.staff.join(', ')}.` : '';
  return (
    <Service name="Email" detail={`Receipts and next steps come from ${email.from}. ${alerts}`} />
  );
}

function Webhook({ webhook }: Pick<Overview, 'webhook'>) {
  const { isOwner } = useStaff();
  const test = useMutation({
    mutationFn: () => write(testWebhook),
    meta: { failureTitle: 'The test was not sent' },
  });
  const result = test.data;

  const name = 'Webhook to your ATS or CRM';
  if (!webhook)
    return (
      <Off name={name} without="Nothing is posted." settings="WEBHOOK_URL and WEBHOOK_SECRET" />
    );
  const detail = (
    <>
      Applications, later CVs, messages and finished screenings are posted to {webhook.host}.
      <output className={classes.result} data-failed={result?.isDelivered === false || undefined}>
        {result?.message}
      </output>
    </>
  );
  return (
    <Service name={name} detail={detail}>
      {isOwner && (
        <Button variant="default" loading={test.isPending} onClick={() => test.mutate()}>
          Send a test
        </Button>
      )}
    </Service>
  );
}

export function Services({
  overview: { calls, email, webhook, failedJobs },
}: {
  overview: Overview;
}) {
  const retry = useMutation({
    mutationFn: () => write(retryFailedJobs),
    meta: { failureTitle: 'Nothing was retried' },
  });
  const retryAll = (
    <Button
      size="compact-sm"
      variant="default"
      loading={retry.isPending}
      onClick={() => retry.mutate()}
    >
      Retry all
    </Button>
  );
  return (
    <Card title="What is on">
      {failedJobs > 0 && (
        <Notice tone="danger" action={retryAll}>
          {failedJobs === 1 ? 'One delivery' : `${failedJobs} deliveries`} failed after three days
          of tries.
        </Notice>
      )}
      <List>
        <Calls calls={calls} />
        <Email email={email} />
        <Webhook webhook={webhook} />
      </List>
    </Card>
  );
}

import { Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CallingDays } from '../../../server/contract/follow-up/calling-days.ts';
import { CALLS, EMAIL, WEBHOOK } from '../../../server/contract/follow-up/service-health.ts';
import {
  pauseCalls,
  testWebhook,
  type Overview,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../ui/card.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Tag } from '../parts/tag.tsx';
import { useStaff } from '../use-staff.ts';
import { write } from '../write.ts';
import { AutoSaveSwitch } from '../follow-up/auto-save-switch.tsx';
import { RetryAllButton, useFailingServices } from '../follow-up/failing-services.tsx';
import { describeCallingTimes } from './calling-times.ts';
import classes from './settings.module.css';

interface ServiceProps {
  /** As the server's report of failing services has it. */
  id?: string;
  name: string;
  state?: 'On' | 'Paused' | 'Off';
  detail: ReactNode;
  children?: ReactNode;
}

const TONES = { On: 'success', Paused: 'accent', Off: 'neutral', Failing: 'danger' } as const;

function Service({ id, name, state = 'On', detail, children }: ServiceProps) {
  const failing = useFailingServices();
  const shown = failing?.some((service) => service.id === id) ? 'Failing' : state;
  const isKnown = failing !== undefined || state !== 'On';
  const title = (
    <Group component="span" gap={8}>
      {name} {isKnown && <Tag tone={TONES[shown]}>{shown}</Tag>}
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

function Calls({ calls, days }: Pick<Overview, 'calls'> & { days?: CallingDays }) {
  const name = 'Screening calls';
  if (!calls)
    return (
      <Off
        name={name}
        without="Nobody is phoned."
        settings="VAPI_PRIVATE_KEY and VAPI_PHONE_NUMBER_ID"
      />
    );
  const { isPaused, countries, hours, inLastDay, perDay, lines, consentText } = calls;
  const detail = (
    <>
      To numbers in {countries.join(', ')}, {describeCallingTimes(hours, days)}, {lines} at once.{' '}
      {inLastDay} of at most {perDay} placed in the last 24 hours.
      <br />
      The forms ask: <q>{consentText}</q>
    </>
  );
  return (
    <Service id={CALLS.id} name={name} state={isPaused ? 'Paused' : 'On'} detail={detail}>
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
    <Service
      id={EMAIL.id}
      name="Email"
      detail={`Receipts and next steps come from ${email.from}. ${alerts}`}
    />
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
      Applications, later CVs, changes of status, messages and finished screenings are posted to{' '}
      {webhook.host}.
      <output className={classes.result} data-failed={result?.isDelivered === false || undefined}>
        {result?.message}
      </output>
    </>
  );
  return (
    <Service id={WEBHOOK.id} name={name} detail={detail}>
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
  days,
}: {
  overview: Overview;
  days?: CallingDays;
}) {
  return (
    <Card title="What is on">
      {failedJobs > 0 && (
        <Notice tone="danger" action={<RetryAllButton />}>
          {failedJobs === 1 ? 'One delivery' : `${failedJobs} deliveries`} failed, and will not be
          tried again unless you ask.
        </Notice>
      )}
      <List>
        <Calls calls={calls} days={days} />
        <Email email={email} />
        <Webhook webhook={webhook} />
      </List>
    </Card>
  );
}

import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import {
  pauseCalls,
  retryFailedJobs,
  testWebhook,
  type Overview,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { call, type Output } from '../api.ts';
import { Item, ItemList } from '../parts/item-list.tsx';
import { Notice } from '../parts/notice.tsx';
import { Panel } from '../parts/panel.tsx';
import { Tag } from '../parts/tag.tsx';
import { useAction } from '../use-action.ts';
import { useStaff } from '../use-staff.ts';
import classes from './follow-up.module.css';
import { SavedSwitch } from './saved-switch.tsx';

interface ServiceProps {
  name: string;
  state?: 'On' | 'Paused' | 'Off';
  detail: ReactNode;
  children?: ReactNode;
}

const TONES = { On: 'success', Paused: 'accent', Off: 'neutral' } as const;

function Service({ name, state = 'On', detail, children }: ServiceProps) {
  const title = (
    <span className={classes.titled}>
      {name} <Tag tone={TONES[state]}>{state}</Tag>
    </span>
  );
  return (
    <Item title={title} detail={detail}>
      {children}
    </Item>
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
      <SavedSwitch
        label="Pause all calls"
        isOn={isPaused}
        save={(isOn) => call(pauseCalls, { json: { isPaused: isOn } })}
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
  const [result, setResult] = useState<Output<typeof testWebhook>>();
  const test = useAction(async () => {
    setResult(undefined);
    setResult(await call(testWebhook));
  }, 'The test was not sent');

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
        <Button variant="default" loading={test.isBusy} onClick={() => test.run()}>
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
  const retry = useAction(() => call(retryFailedJobs), 'Nothing was retried');
  const retryAll = (
    <Button size="compact-sm" variant="default" loading={retry.isBusy} onClick={() => retry.run()}>
      Retry all
    </Button>
  );
  return (
    <Panel title="What is on">
      {failedJobs > 0 && (
        <Notice tone="danger" action={retryAll}>
          {failedJobs === 1 ? 'One delivery' : `${failedJobs} deliveries`} failed after three days
          of tries.
        </Notice>
      )}
      <ItemList>
        <Calls calls={calls} />
        <Email email={email} />
        <Webhook webhook={webhook} />
      </ItemList>
    </Panel>
  );
}

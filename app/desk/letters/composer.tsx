import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ChangeEvent } from 'react';
import { APPLICATION_STATUSES } from '../../../server/contract/desk/inbox-filters.ts';
import { TEMPLATE_KINDS, type Template } from '../../../server/contract/desk/letter-templates.ts';
import { sendLetters } from '../../../server/contract/desk/letters.ts';
import { LANGUAGE_NAMES, LOCALES } from '../../../server/contract/locales.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useSingleRun } from '../../ui/use-single-run.ts';
import { capitalised, counted } from '../wording.ts';
import { write } from '../write.ts';
import { AttachmentField } from './attachment-field.tsx';
import { Choice } from './choice.tsx';
import {
  attachmentOf,
  KIND_NAMES,
  ofKind,
  requestOf,
  textOf,
  type DraftProps,
  type Kind,
} from './draft.ts';
import { InvitationFields } from './invitation-fields.tsx';
import { LeftOutNotice, LetterPreview } from './letter-preview.tsx';
import classes from './letters.module.css';
import { TextFields } from './text-fields.tsx';
import { usePreview } from './use-preview.ts';

const KINDS: (readonly [Kind, string])[] = [
  ...TEMPLATE_KINDS.map((kind) => [kind, KIND_NAMES[kind]] as const),
  ['own', 'My own text'],
];

const STATUSES = [
  { value: '', label: 'Leave the status as it is' },
  ...APPLICATION_STATUSES.map((value) => ({ value, label: `Mark as ${capitalised(value)}` })),
];

interface Props extends DraftProps {
  templates: Template[];
  onSent: () => void;
}

export function Composer({ draft, edit, templates, onSent }: Props) {
  const { kind } = draft;
  const json = requestOf(draft, templates);
  const attachment = attachmentOf(draft) ?? undefined;
  const { preview, isCurrent, errors, failure, reload } = usePreview({
    ...json,
    attachmentSha256: attachment?.sha256,
  });
  const letters = preview?.letters ?? [];
  const isMailOff = preview?.isMailOn === false;

  // The text that is edited is always that of the person whose email is shown.
  const [shownTo, setShownTo] = useState<string>();
  const shown = letters.find(({ to }) => to === shownTo) ?? letters[0];
  const locale = kind === 'own' ? 'en' : (shown?.locale ?? 'en');
  const languages = LOCALES.flatMap((one) => {
    const { length } = letters.filter((letter) => letter.locale === one);
    return length > 0 ? [[one, `${LANGUAGE_NAMES[one]} (${length})`] as const] : [];
  });
  const text = textOf(draft, templates, locale);
  const field = (name: 'subject' | 'body') => ({
    value: text[name],
    error: text[name] && errors[locale === 'en' ? name : `texts.${locale}.${name}`],
    onChange: ({ currentTarget: { value } }: ChangeEvent<{ value: string }>) =>
      edit({ edits: { ...draft.edits, [`${kind} ${locale}`]: { ...text, [name]: value } } }),
  });

  const send = useMutation({
    mutationFn: () =>
      write(sendLetters, { json: { ...json, attachment }, idempotencyKey: draft.key }),
    onSuccess({ people, isUndone }) {
      onSent();
      if (people === letters.length && !isUndone) return;
      const title = `${counted(isUndone ? 0 : people, 'email')} will go, not ${letters.length}`;
      showToast({
        kind: 'error',
        title,
        message: 'Something changed since the preview. Open Write again to see who is left out.',
      });
    },
  });
  const sendOnce = useSingleRun(send);
  const [problem] = Object.values(errors);
  const retry = (
    <Button size="compact-sm" variant="default" onClick={reload}>
      Try again
    </Button>
  );

  return (
    <>
      {isMailOff && (
        <Notice title="No mail server is set up">
          Each email opens in your own mail program. It carries no file, changes no status, and does
          not show in the timeline.
        </Notice>
      )}
      <Choice
        label="Template"
        options={KINDS}
        value={kind}
        onChange={(next) => edit(ofKind(next))}
      />
      <div className={classes.columns}>
        <Stack gap="sm">
          {kind === 'invitation' && <InvitationFields draft={draft} edit={edit} errors={errors} />}
          {kind !== 'own' && languages.length > 1 && (
            <Choice
              label="Language"
              options={languages}
              value={locale}
              onChange={(next) => setShownTo(letters.find((one) => one.locale === next)?.to)}
            />
          )}
          <TextFields
            lang={kind === 'own' ? undefined : locale}
            subject={field('subject')}
            body={field('body')}
          />
          {(kind === 'offer' || kind === 'own') && !isMailOff && (
            <AttachmentField draft={draft} edit={edit} />
          )}
        </Stack>
        <Stack component="section" aria-label="Preview" aria-busy={!isCurrent} gap="sm">
          {failure && (
            <Notice tone="danger" action={retry}>
              {failure}
            </Notice>
          )}
          {problem && <Notice tone="neutral">No preview yet. {problem}</Notice>}
          {preview && !problem && !failure && (
            <>
              <LeftOutNotice leftOut={preview.leftOut} />
              {shown && (
                <LetterPreview
                  preview={preview}
                  shown={shown}
                  attached={
                    json.invitation?.type === 'meeting'
                      ? 'A calendar invitation. The interviewer gets one too.'
                      : attachment?.name
                  }
                  onShow={({ to }) => setShownTo(to)}
                />
              )}
            </>
          )}
        </Stack>
      </div>
      {!isMailOff && (
        <Group gap="xs" justify="end" className={classes.actions}>
          {send.error && <Notice tone="danger">{send.error.message}</Notice>}
          <NativeSelect
            aria-label="Status"
            data={STATUSES}
            value={draft.status ?? ''}
            onChange={({ currentTarget: { value } }) =>
              edit({ status: APPLICATION_STATUSES.find((one) => one === value) })
            }
          />
          <Button
            disabled={!isCurrent || letters.length === 0}
            loading={send.isPending}
            onClick={() => sendOnce()}
          >
            {letters.length > 1 ? `Send ${counted(letters.length, 'email')}` : 'Send'}
          </Button>
        </Group>
      )}
    </>
  );
}

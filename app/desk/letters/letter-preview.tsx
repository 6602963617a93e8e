import { Button, NativeSelect, Stack } from '@mantine/core';
import type { LeftOut, Preview } from '../../../server/contract/desk/letters.ts';
import { Notice } from '../../ui/notice.tsx';
import { Facts } from '../parts/facts.tsx';
import { SUNKEN, WrittenText } from '../parts/written-text.tsx';
import classes from './letters.module.css';

export type Letter = Preview['letters'][number];

const REASONS: Record<LeftOut['reason'], string> = {
  'not-found': 'has been erased',
  'asked-for-erasure': 'asked for erasure',
  'already-written': 'got this same email in the last day, or it is on its way',
};

export function LeftOutNotice({ leftOut }: Pick<Preview, 'leftOut'>) {
  if (leftOut.length === 0) return null;
  return (
    <Notice title="Left out: no email, and no change of status">
      <ul className={classes.leftOut}>
        {leftOut.map(({ applicationId, name, reason }) => (
          <li key={applicationId}>
            <bdi>{name ?? `Application ${applicationId}`}</bdi> {REASONS[reason]}.
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function mailtoOf({ to, subject, text }: Letter): string {
  const [address, title, body] = [to, subject, text.replaceAll('\n', '\r\n')].map(
    encodeURIComponent,
  );
  return `mailto:${address?.replace('%40', '@')}?subject=${title}&body=${body}`;
}

interface Props {
  preview: Preview;
  shown: Letter;
  attached: string | undefined;
  onShow: (letter: Letter) => void;
}

export function LetterPreview({ preview, shown, attached, onShow }: Props) {
  const { letters, isMailOn, replyTo } = preview;
  return (
    <>
      {letters.length > 1 && (
        <NativeSelect
          label="As it reaches"
          data={letters.map(({ name }, at) => ({ value: String(at), label: name }))}
          value={String(letters.indexOf(shown))}
          onChange={(event) => onShow(letters[Number(event.currentTarget.value)] ?? shown)}
        />
      )}
      <Stack {...SUNKEN} p="md" gap="sm">
        <Facts
          facts={[
            ['To', shown.to],
            ['Replies go to', isMailOn && replyTo],
            ['Attached', isMailOn && attached],
          ]}
        />
        <div lang={shown.locale} className={classes.letter}>
          <WrittenText fw={650}>{shown.subject}</WrittenText>
          <WrittenText>{shown.text.trimEnd()}</WrittenText>
        </div>
      </Stack>
      {!isMailOn && (
        <Button component="a" href={mailtoOf(shown)}>
          Open in my mail program
        </Button>
      )}
    </>
  );
}

import { Textarea, TextInput, type TextareaProps, type TextInputProps } from '@mantine/core';
import { PLACEHOLDERS } from '../../../server/contract/desk/letter-text.ts';

interface Props {
  lang: string | undefined;
  subject: TextInputProps;
  body: TextareaProps;
}

const KNOWN = PLACEHOLDERS.map((name) => `{{${name}}}`).join(', ');

export function TextFields({ lang, subject, body }: Props) {
  return (
    <>
      <TextInput label="Subject" lang={lang} {...subject} />
      <Textarea
        label="Text"
        description={`Filled in for each person: ${KNOWN}. {{invitation}} stands for the booking link, or the time and place.`}
        lang={lang}
        autosize
        minRows={8}
        {...body}
      />
    </>
  );
}

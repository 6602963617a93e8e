import { TextInput } from '@mantine/core';
import { employerSchema, type Employer } from '../../../server/contract/identity/logo.ts';
import { changeEmployer, getEmployer } from '../../../server/contract/identity/operations.ts';
import { urlOf } from '../../api/url-of.ts';
import { Card } from '../../ui/card.tsx';
import { EditorForm } from '../parts/editor-form.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useEditor } from '../parts/use-editor.ts';
import { useOperation } from '../use-operation.ts';
import { write } from '../write.ts';
import { logoChange } from './identity-draft.ts';
import { LogoField } from './logo-field.tsx';

export function EmployerCard({ eventId }: { eventId: number }) {
  const employer = useOperation(getEmployer, { params: { id: eventId } });
  return (
    <Card
      title="Hiring for someone else"
      description="Their name and logo take the place of yours on this event’s tablets and poster. Consent, calls and emails still name you."
    >
      <QueryResult query={employer}>
        {(saved) => <EmployerEditor key={eventId} id={eventId} saved={saved} />}
      </QueryResult>
    </Card>
  );
}

function EmployerEditor({ id, saved }: { id: number; saved: Employer }) {
  const editor = useEditor({
    source: urlOf(getEmployer, { params: { id } }),
    schema: employerSchema,
    saved,
    revision: JSON.stringify(saved),
    validate: ({ name, logo }): Record<string, string> =>
      logo && !name.trim() ? { name: 'Give a name to go with the logo, or remove the logo.' } : {},
    save: ({ name, logo }) =>
      write(changeEmployer, { params: { id }, json: { name, logo: logoChange(logo, saved.logo) } }),
    savedMessage: 'Each tablet takes this up when it is next online.',
  });
  const { values, form, field, edit } = editor;
  return (
    <EditorForm editor={editor} saveLabel="Update the employer" savedText={saved.name || 'None'}>
      <TextInput label="Employer" dir="auto" maw="24rem" {...field('name')} />
      <LogoField logo={values.logo} error={form.errors.logo} onChange={(logo) => edit({ logo })} />
    </EditorForm>
  );
}

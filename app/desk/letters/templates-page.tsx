import { Button } from '@mantine/core';
import { useSearchParams } from 'react-router-dom';
import { check } from '../../../server/contract/check.ts';
import {
  anyTextSchema,
  getTemplate,
  saveTemplate,
  TEMPLATE_KINDS,
  type Template,
} from '../../../server/contract/desk/letter-templates.ts';
import { letterTextSchema } from '../../../server/contract/desk/letter-text.ts';
import { LANGUAGE_NAMES, LOCALES } from '../../../server/contract/locales.ts';
import { urlOf } from '../../api/url-of.ts';
import { Card } from '../../ui/card.tsx';
import { EditorForm } from '../parts/editor-form.tsx';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useEditor } from '../parts/use-editor.ts';
import { WrittenText } from '../parts/written-text.tsx';
import { useOperation } from '../use-operation.ts';
import { write } from '../write.ts';
import { Choice } from './choice.tsx';
import { KIND_NAMES } from './draft.ts';
import { TextFields } from './text-fields.tsx';

function TemplateEditor({ template }: { template: Template }) {
  const { kind, locale, text, standard, revision } = template;
  const params = { kind, locale };
  const editor = useEditor({
    source: urlOf(getTemplate, { params }),
    schema: anyTextSchema,
    saved: text,
    revision,
    validate(values) {
      const checked = check(letterTextSchema, values);
      return checked.ok ? {} : checked.fields;
    },
    save: (values, basedOn) => write(saveTemplate, { params, json: { ...values, basedOn } }),
    savedMessage: 'Write starts from this text.',
  });
  const { values, field } = editor;
  const isStandard = values.subject === standard.subject && values.body === standard.body;
  const reset = (
    <Button size="xs" fz="sm" variant="default" onClick={() => editor.edit(standard)}>
      Use the standard wording
    </Button>
  );
  return (
    <Card title={`${KIND_NAMES[kind]} (${LANGUAGE_NAMES[locale]})`} actions={!isStandard && reset}>
      <EditorForm
        editor={editor}
        saveLabel="Save template"
        savedText={<WrittenText>{`${text.subject}\n\n${text.body}`}</WrittenText>}
      >
        <TextFields lang={locale} subject={field('subject')} body={field('body')} />
      </EditorForm>
    </Card>
  );
}

export function TemplatesPage() {
  const [search, setSearch] = useSearchParams();
  const kind = TEMPLATE_KINDS.find((one) => one === search.get('kind')) ?? 'invitation';
  const locale = LOCALES.find((one) => one === search.get('locale')) ?? 'en';
  const query = useOperation(getTemplate, { params: { kind, locale } });
  const show = (changes: Partial<Pick<Template, 'kind' | 'locale'>>) =>
    setSearch({ kind, locale, ...changes }, { replace: true });
  return (
    <Page
      title="Templates"
      description="The emails that Write starts from. Each applicant gets the text in the language they applied in."
    >
      <Choice
        label="Template"
        options={TEMPLATE_KINDS.map((one) => [one, KIND_NAMES[one]] as const)}
        value={kind}
        onChange={(next) => show({ kind: next })}
      />
      <Choice
        label="Language"
        options={LOCALES.map((one) => [one, LANGUAGE_NAMES[one]] as const)}
        value={locale}
        onChange={(next) => show({ locale: next })}
      />
      <QueryResult query={query}>
        {(template) => <TemplateEditor key={`${kind} ${locale}`} template={template} />}
      </QueryResult>
    </Page>
  );
}

import { Radio, Stack } from '@mantine/core';
import {
  getRules,
  saveRules,
  type ConnectorView,
} from '../../../server/contract/destinations/operations.ts';
import {
  momentsFor,
  rulesSchema,
  type AtsJob,
  type Moment,
  type Rules,
} from '../../../server/contract/destinations/rules.ts';
import { urlOf } from '../../api/url-of.ts';
import { EditorForm } from '../parts/editor-form.tsx';
import { useEditor } from '../parts/use-editor.ts';
import { write } from '../write.ts';
import { TieFields } from './tie-fields.tsx';

interface Props {
  connector: ConnectorView;
  saved: Rules & { revision: string };
  /** Undefined until the provider has listed them. */
  jobs: AtsJob[] | undefined;
}

const MOMENT_LABELS: Record<Moment, string> = {
  'by-hand': 'Only by “Send to…”',
  arrival: 'On arrival',
  passing: 'On passing the screening',
  shortlist: 'On being shortlisted',
};

const describe = ({ when, ties }: Rules) =>
  [MOMENT_LABELS[when], ...ties.flatMap(({ job }) => job?.title ?? [])].join(' · ');

export function RulesEditor({ connector: { name, title, takes }, saved, jobs }: Props) {
  const { revision, ...rules } = saved;
  const params = { name };
  const editor = useEditor<Rules>({
    source: urlOf(getRules, { params }),
    schema: rulesSchema,
    saved: rules,
    revision,
    save: (edited, basedOn) => write(saveRules, { params, json: { ...edited, basedOn } }),
    savedMessage: `It applies from now on. Earlier ${takes}s go to ${title} by “Send to…”.`,
  });
  const { values } = editor;
  return (
    <EditorForm editor={editor} saveLabel="Save" savedText={describe(rules)}>
      <Radio.Group
        label={takes === 'message' ? 'When messages go' : 'When people go'}
        description={takes === 'application' && 'The note holds what is known at that moment.'}
        value={values.when}
        onChange={(when) => editor.edit({ when: when as Moment })}
      >
        <Stack gap="xs" mt="xs" mb={4}>
          {momentsFor(takes).map((moment) => (
            <Radio key={moment} value={moment} label={MOMENT_LABELS[moment]} />
          ))}
        </Stack>
      </Radio.Group>
      {takes === 'application' && (
        <TieFields
          title={title}
          rules={values}
          jobs={jobs}
          onChange={(ties) => editor.edit({ ties })}
        />
      )}
    </EditorForm>
  );
}

import { NativeSelect, TextInput } from '@mantine/core';
import { FIGURE_NAMES } from '../../../server/contract/identity/identity.ts';
import { useMessages } from '../../language/messages.ts';
import { Card } from '../../ui/card.tsx';
import type { Editor } from '../parts/use-editor.ts';
import type { Claim, IdentityDraft } from './identity-draft.ts';
import classes from './identity.module.css';

const CHOICES = [
  { value: 'default', label: 'Show as it comes' },
  { value: 'own', label: 'Replace' },
  { value: 'hidden', label: 'Hide' },
];

const TESTIMONIAL = [
  { name: 'quote', label: 'Quotation', maxLength: 500 },
  { name: 'source', label: 'Who said it', maxLength: 200 },
];

const FIGURE = [
  { name: 'value', label: 'Figure', maxLength: 7 },
  { name: 'label', label: 'What it counts', maxLength: 60 },
];

export function ClaimsCard({ editor: { values, form, edit } }: { editor: Editor<IdentityDraft> }) {
  const { figures } = useMessages();
  return (
    <Card
      title="Testimonial and figures"
      description="The testimonial is a labelled example, and nothing here measures the figures. Keep only what you can stand behind."
    >
      <ClaimRow
        title="Testimonial"
        path="testimonial"
        parts={TESTIMONIAL}
        claim={values.testimonial}
        errors={form.errors}
        onChange={(testimonial) => edit({ testimonial })}
      />
      {FIGURE_NAMES.map((name) => (
        <ClaimRow
          key={name}
          title={Object.values(figures[name]).join(' ').trim()}
          path={`figures.${name}`}
          parts={FIGURE}
          claim={values.figures[name] ?? 'default'}
          errors={form.errors}
          onChange={(claim) => edit({ figures: { ...values.figures, [name]: claim } })}
        />
      ))}
    </Card>
  );
}

interface RowProps {
  title: string;
  path: string;
  parts: typeof FIGURE;
  claim: Claim;
  errors: Editor<IdentityDraft>['form']['errors'];
  onChange: (claim: Claim) => void;
}

function ClaimRow({ title, path, parts, claim, errors, onChange }: RowProps) {
  const blank = Object.fromEntries(parts.map(({ name }) => [name, '']));
  return (
    <fieldset className={classes.claim} aria-label={title}>
      <NativeSelect
        label={title}
        data={CHOICES}
        data-path={path}
        error={errors[path]}
        value={typeof claim === 'string' ? claim : 'own'}
        onChange={({ currentTarget: { value } }) =>
          onChange(value === 'default' || value === 'hidden' ? value : blank)
        }
      />
      {typeof claim !== 'string' &&
        parts.map(({ name, ...input }) => (
          <TextInput
            key={name}
            {...input}
            dir="auto"
            data-path={`${path}.${name}`}
            error={errors[`${path}.${name}`]}
            value={claim[name]}
            onChange={(event) => onChange({ ...claim, [name]: event.currentTarget.value })}
          />
        ))}
    </fieldset>
  );
}

import { Button, Menu, Text } from '@mantine/core';
import {
  exportApplicationsCsv,
  exportApplicationsXlsx,
  exportApplicationsZip,
  exportMessagesCsv,
  MAX_XLSX_ROWS,
} from '../../../server/contract/desk/export.ts';
import type { Operation } from '../../../server/contract/operation.ts';
import { urlOf } from '../../api/url-of.ts';
import { DeskMenu } from '../parts/desk-menu.tsx';
import { counted } from '../wording.ts';
import type { Filters } from './filters.ts';
import type { InboxKind, RowPage } from './kinds.ts';

interface Format {
  label: string;
  detail: string;
  operation: Operation & Required<Pick<Operation, 'query'>>;
  maxRows?: number;
  options?: { forImport: boolean };
}

const CSV = { label: 'CSV', detail: 'For a spreadsheet' };

const FORMATS: Record<InboxKind['noun'], Format[]> = {
  application: [
    { ...CSV, operation: exportApplicationsCsv },
    {
      label: 'CSV for import only',
      detail: 'Exactly as typed, so not safe to open in a spreadsheet',
      operation: exportApplicationsCsv,
      options: { forImport: true },
    },
    {
      label: 'Excel workbook',
      detail: `Up to ${counted(MAX_XLSX_ROWS, 'row')}`,
      maxRows: MAX_XLSX_ROWS,
      operation: exportApplicationsXlsx,
    },
    {
      label: 'Zip with CVs',
      detail: 'The table, and every file that it names',
      operation: exportApplicationsZip,
    },
  ],
  message: [{ ...CSV, operation: exportMessagesCsv }],
};

interface Props {
  kind: InboxKind;
  query: Filters;
  selectedIds: number[];
  page: RowPage | undefined;
}

/** Plain links, so that the browser streams a large export to disk. */
export function ExportMenu({ kind: { noun }, query, selectedIds, page }: Props) {
  const isSelection = selectedIds.length > 0;
  const count = isSelection ? selectedIds.length : (page?.total ?? 0);
  const scope = isSelection ? { ids: selectedIds.join(',') } : query;
  const howMany = isSelection || page?.totalIsExact ? counted(count, noun) : `All ${noun}s`;

  return (
    <DeskMenu
      button={
        <Button variant="default" px="sm" disabled={count === 0}>
          Export
        </Button>
      }
    >
      <Menu.Label>
        {howMany} {isSelection ? 'selected' : 'in this list'}
      </Menu.Label>
      {FORMATS[noun].map(({ label, detail, operation, maxRows = Infinity, options }) => (
        <Menu.Item
          key={label}
          component="a"
          download
          href={count > maxRows ? undefined : urlOf(operation, { query: { ...scope, ...options } })}
          disabled={count > maxRows}
        >
          <Text span display="block" fz="sm" fw={600}>
            {label}
          </Text>
          <Text span display="block" fz="xs" c="dimmed">
            {detail}
          </Text>
        </Menu.Item>
      ))}
    </DeskMenu>
  );
}

import { Text, type TextProps } from '@mantine/core';

const AS_WRITTEN = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

export const SUNKEN = { bg: 'var(--surface-sunken)', bdrs: 10 };

/** Someone's own text, with its line breaks and its direction. */
export function WrittenText(props: TextProps & { children: string | null }) {
  return <Text dir="auto" fz="inherit" lh="inherit" style={AS_WRITTEN} {...props} />;
}

import type { ReactNode } from 'react';

interface DrawingProps {
  description: string;
  className: string | undefined;
  children: ReactNode;
}

/** A picture made of HTML. A screen reader hears its description, and none of its made-up text. */
export function Drawing({ description, className, children }: DrawingProps) {
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img element cannot have children
    <div role="img" aria-label={description} className={className}>
      {children}
    </div>
  );
}

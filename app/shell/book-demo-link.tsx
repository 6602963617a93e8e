import { IconArrowUpRight } from '@tabler/icons-react';
import { BOOK_DEMO_PATH } from '../../server/contract/paths.ts';
import { actions } from '../content.ts';
import { buttonClass } from './button-class.ts';

export function BookDemoLink({ size, ...rest }: { size?: 'small'; 'aria-describedby'?: string }) {
  return (
    <a
      href={BOOK_DEMO_PATH}
      target="_blank"
      rel="noopener"
      className={buttonClass('primary', size)}
      {...rest}
    >
      {actions.bookDemo}
      <IconArrowUpRight size="1.1em" aria-hidden />
    </a>
  );
}

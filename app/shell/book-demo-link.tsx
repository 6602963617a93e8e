import { IconArrowUpRight } from '@tabler/icons-react';
import { bookDemoPathIn } from '../../server/contract/paths.ts';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from './button-class.ts';

export function BookDemoLink({ size, ...rest }: { size?: 'small'; 'aria-describedby'?: string }) {
  const { shell, locale } = useMessages();
  return (
    <a
      href={bookDemoPathIn(locale)}
      target="_blank"
      rel="noopener"
      className={buttonClass('primary', size)}
      {...rest}
    >
      {shell.actions.bookDemo}
      <IconArrowUpRight size="1.1em" aria-hidden />
    </a>
  );
}

import { IconArrowUpRight } from '@tabler/icons-react';
import { bookDemoPathIn } from '../../server/contract/paths.ts';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from './button-class.ts';

interface Props {
  size?: 'small';
  isPlain?: boolean;
  'aria-describedby'?: string;
}

export function BookDemoLink({ size, isPlain, ...rest }: Props) {
  const { shell, locale } = useMessages();
  return (
    <a
      href={bookDemoPathIn(locale)}
      target="_blank"
      rel="noopener"
      className={isPlain ? undefined : buttonClass('primary', size)}
      {...rest}
    >
      {shell.actions.bookDemo}
      <IconArrowUpRight size="1.1em" aria-hidden />
    </a>
  );
}

import type { Icon } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import { buttonClass } from '../../app/shell/button-class.ts';
import classes from './button.module.css';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'className'> {
  variant?: 'primary' | 'secondary';
  large?: boolean;
  icon?: Icon;
}

export function Button({ variant = 'secondary', large, icon: Glyph, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      {...props}
      className={`${buttonClass(variant)} ${classes.button}`}
      data-large={large}
    >
      {Glyph && <Glyph size="1.25em" aria-hidden />}
      {props.children}
    </button>
  );
}

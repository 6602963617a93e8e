import classes from './button.module.css';

/** The site's button look, for a link or a button; plain CSS keeps the home page's script small. */
export function buttonClass(variant: 'primary' | 'secondary', size?: 'small'): string {
  return [classes.button, classes[variant], size && classes[size]].filter(Boolean).join(' ');
}

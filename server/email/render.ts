import type { Locale } from '../contract/locales.ts';

interface Link {
  label: string;
  url: string;
}

/** A paragraph, a button, or a list. */
type Block = string | Link | (string | Link)[];

export interface Letter {
  /** English unless said. */
  locale?: Locale;
  subject: string;
  blocks: Block[];
}

const inText = (item: string | Link) =>
  typeof item === 'string' ? item : `${item.label}: ${item.url}`;

export function renderText({ blocks }: Letter): string {
  const paragraphs = blocks.map((block) =>
    Array.isArray(block) ? block.map((item) => `- ${inText(item)}`).join('\n') : inText(block),
  );
  return `${paragraphs.join('\n\n')}\n`;
}

const escape = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const PAGE_STYLE = 'max-width:34em;margin:0 auto;padding:24px;font:16px/1.55 system-ui,sans-serif';
const buttonStyle = (color: string) =>
  `display:inline-block;padding:12px 22px;border-radius:999px;background:${color};color:#fff;font-weight:600;text-decoration:none`;

function inHtml(item: string | Link, style?: string): string {
  if (typeof item === 'string') return escape(item).replaceAll('\n', '<br>');
  return `<a href="${escape(item.url)}"${style ? ` style="${style}"` : ''}>${escape(item.label)}</a>`;
}

export function renderHtml({ blocks, locale = 'en' }: Letter, buttonColor = '#12372f'): string {
  const elements = blocks.map((block) =>
    Array.isArray(block)
      ? `<ul>${block.map((item) => `<li>${inHtml(item)}</li>`).join('')}</ul>`
      : `<p>${inHtml(block, buttonStyle(buttonColor))}</p>`,
  );
  return `<!doctype html><html lang="${locale}"><body><div style="${PAGE_STYLE}">\n${elements.join('\n')}\n</div></body></html>`;
}

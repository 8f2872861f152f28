import { escape as escapeHtml } from 'html-escaper';

export interface Markup {
  html: string;
}

type Content = string | Markup | Content[] | false | undefined;

/** A template in which every string is text: only what another such template made is markup. */
export function html(template: TemplateStringsArray, ...contents: Content[]): Markup {
  const raw = template.map((part) => part.replace(/\n */g, '\n'));
  return { html: String.raw({ raw }, ...contents.map(render)) };
}

function render(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escapeHtml(content);
  return Array.isArray(content) ? content.map(render).join('') : content.html;
}

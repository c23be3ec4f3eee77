<script lang="ts" module>
  import MarkdownIt from 'markdown-it';

  // A link could go nowhere and a picture could not be fetched, so both stay the text that was typed.
  const markdown = new MarkdownIt({ html: false, breaks: true }).disable([
    'link',
    'image',
    'autolink',
    'reference',
  ]);

  /** Gives the HTML for a run of plain text. It must escape the text. */
  export type TextRenderer = (text: string, escape: (text: string) => string) => string;

  markdown.renderer.rules.text = (tokens, at, _options, env): string => {
    const { escapeHtml } = markdown.utils;
    const { content = '' } = tokens[at] ?? {};
    return (env as { renderText?: TextRenderer }).renderText?.(content, escapeHtml) ?? escapeHtml(content);
  };
</script>

<script lang="ts">
  const { text, renderText }: { text: string; renderText?: TextRenderer } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- with HTML off, markdown-it escapes all that was typed -->
<div class="markdown breaks stack">{@html markdown.render(text, { renderText })}</div>

<style>
  .markdown {
    gap: 0.55em;
  }
  .markdown :global {
    h1,
    h2,
    h3 {
      font: 500 1.3em / 1.2 var(--title);
    }
    h1 {
      font-size: 1.55em;
    }
    h3 {
      font-size: 1.15em;
    }
    ul,
    ol {
      padding-left: 1.4em;
      list-style: revert;
    }
    blockquote {
      padding-left: 10px;
      border-left: 3px solid var(--accent);
      font-style: italic;
    }
    pre {
      white-space: pre-wrap;
    }
    table {
      justify-self: start;
      border-collapse: collapse;
    }
    th,
    td {
      padding: 2px 8px;
      border: 1px solid var(--line);
    }
  }
</style>

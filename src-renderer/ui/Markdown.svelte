<!-- Draws Markdown. Nothing in it can be clicked, unless `html` makes it so. -->
<script lang="ts">
  import { parseText } from '#shared/markdown/parse';
  import { htmlOf, pictureHtml, PLAIN_PARTS, type Parts } from './markdown-html';

  interface Props {
    text?: string;
    /** What `htmlOf` has made of a text, in the place of `text`. */
    html?: string;
    /** Gives the address of a picture by its hash. With it, a picture in `text` is named by its hash. */
    urlOf?: (hash: string) => string | undefined;
  }

  const { text = '', html, urlOf }: Props = $props();
  const picture: Parts['picture'] = (named) =>
    urlOf ? pictureHtml(named.name, named.label) : PLAIN_PARTS.picture(named);
  const source = $derived(text);
  const drawn = $derived(html ?? htmlOf(parseText(source), { picture }));

  /** The addresses are long and come late, so they are kept out of the HTML. */
  function fillPictures(root: HTMLElement): void {
    if (!drawn.includes('<img')) return;
    for (const image of root.querySelectorAll('img')) {
      const url = urlOf?.(image.dataset.picture ?? '');
      if (url?.startsWith('data:image/') && !image.hasAttribute('src')) image.src = url;
    }
  }
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- `htmlOf` escapes all that was typed -->
<div class="markdown breaks stack" {@attach fillPictures}>{@html drawn}</div>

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
    .task {
      list-style: none;
    }
    .task input {
      width: 1em;
      height: 1em;
      margin: 0 0.4em 0 -1.4em;
      vertical-align: -0.15em;
    }
    blockquote {
      display: flow-root;
    }
    blockquote > :not(button) + * {
      margin-top: 0.35em;
    }
    p:empty {
      display: none;
    }
    .read-aloud {
      padding-left: 10px;
      border-left: 3px solid var(--accent);
      font-style: italic;
    }
    .secret,
    .boxed {
      padding: 0.4em 0.65em;
      border: 1px solid var(--edge);
      border-radius: 6px;
      font-style: normal;
    }
    .secret {
      border: 1px dashed var(--foes);
    }
    .callout-title {
      color: var(--muted);
      font-size: 0.88em;
      font-style: normal;
      font-weight: 600;
    }
    .secret > .callout-title {
      color: var(--foes);
    }
    .comment {
      color: var(--muted);
      font-style: normal;
      white-space: pre-line;
    }
    .comment::before,
    .comment::after {
      content: '%%';
    }
    .tag,
    .missing {
      padding: 0 0.4em;
      border: 1px solid var(--line);
      border-radius: 0.7em;
      color: var(--muted);
      font-size: 0.9em;
    }
    .missing {
      border-style: dashed;
      border-radius: 3px;
    }
    img {
      max-width: 100%;
      max-height: 60vh;
      border-radius: 4px;
      object-fit: contain;
      vertical-align: top;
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
      text-align: left;
    }
    .align-center {
      text-align: center;
    }
    .align-right {
      text-align: right;
    }
  }
</style>

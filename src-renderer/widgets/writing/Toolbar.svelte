<!-- The editor's buttons. They leave the focus in the text, and Tab passes them by, since each mark can be typed. -->
<script lang="ts">
  import type { Markup } from '#shared/markdown/markup';
  import Icon from '../../ui/Icon.svelte';

  const { onmark, onpicture }: { onmark: (markup: Markup) => void; onpicture?: () => void } = $props();

  interface Tool {
    label: string;
    typed: string;
    /** A letter, where there is no icon. */
    sign?: string;
  }

  const TOOLS: Record<Markup | 'picture', Tool> = {
    bold: { label: 'Bold', typed: '**words**', sign: 'B' },
    heading: { label: 'Heading', typed: '## and a space', sign: 'H' },
    list: { label: 'List', typed: '- and a space' },
    checkbox: { label: 'Checkbox', typed: '- [ ]' },
    table: { label: 'Table', typed: '| between cells |' },
    link: { label: 'Link', typed: '[[' },
    picture: { label: 'Picture', typed: 'paste or drop one' },
    readAloud: { label: 'Read-aloud text', typed: '> [!read-aloud]' },
    secret: { label: 'Secret text', typed: '> [!secret]' },
  };
</script>

<div
  class="row wrap line-below"
  role="toolbar"
  aria-label="Formatting"
  tabindex="-1"
  onmousedown={(event) => event.preventDefault()}
>
  {#each Object.entries(TOOLS) as [tool, { label, typed, sign }] (tool)}
    {#if tool !== 'picture' || onpicture}
      <button
        type="button"
        tabindex="-1"
        aria-label={label}
        title="{label}: {typed}"
        onclick={() => (tool === 'picture' ? onpicture?.() : onmark(tool as Markup))}
      >
        {#if sign}<b>{sign}</b>{:else}<Icon name="write-{tool}" size="15" />{/if}
        {#if !sign}<span class="smaller">{label.replace(' text', '')}</span>{/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    position: sticky;
    top: calc(-1 * var(--page-top, 0px));
    z-index: 1;
    gap: 1px;
    padding: 2px 3px;
    border-radius: 6px 6px 0 0;
    background: var(--panel);
    container-type: inline-size;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
    min-width: 24px;
    height: 26px;
    border-radius: 5px;
    color: var(--muted);
    font-size: 14px;
  }
  button:hover {
    background: var(--line);
    color: var(--text);
  }
  span {
    display: none;
  }
  @container (width > 610px) {
    button {
      padding-inline: 7px;
    }
    span {
      display: inline;
    }
  }
</style>

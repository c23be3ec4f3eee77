<!-- A count that unfolds into a list, which may have thousands of lines. -->
<script lang="ts">
  import { withCommas } from '#shared/util/text';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    title: string;
    summary?: string;
    help?: string;
    lines: readonly { name: string; detail?: string }[];
    open?: boolean;
  }

  const { title, lines, summary = withCommas(lines.length), help, open = false }: Props = $props();
  let most = $state(50);
</script>

{#if lines.length > 0}
  <details {open}>
    <summary><strong>{title}:</strong> {summary}</summary>
    {#if help}<p class="muted">{help}</p>{/if}
    <ul aria-label={title}>
      {#each lines.slice(0, most) as { name, detail }, at (at)}
        <li>
          {name}
          {#if detail}<span class="muted small">{detail}</span>{/if}
        </li>
      {/each}
    </ul>
    {#if lines.length > most}
      <p>
        <Button onclick={() => (most += 500)}>
          Show more of the other {withCommas(lines.length - most)}
        </Button>
      </p>
    {/if}
  </details>
{/if}

<style>
  summary {
    padding: 3px 0;
    cursor: pointer;
  }
  p,
  ul {
    display: grid;
    justify-items: start;
    gap: 2px;
    padding: 2px 0 4px 16px;
  }
  span {
    margin-left: 4px;
  }
</style>

<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { VERDICTS, type Verdict } from '#shared/simulation/verdict';

  const { verdict }: { verdict: Verdict | null } = $props();
  const grade = $derived(verdict ? VERDICTS.indexOf(verdict) : -1);
</script>

<span class={['row', verdict]}>
  <svg viewBox="0 0 23 16" aria-hidden="true">
    {#each VERDICTS as each, nth (each)}
      <rect
        class={{ lit: nth <= grade }}
        x={nth * 6}
        y={12 - nth * 4}
        width="4.5"
        height={4 + nth * 4}
        rx="1"
      />
    {/each}
  </svg>
  {upperFirst(verdict ?? 'stalemate')}
</span>

<style>
  span {
    display: inline-flex;
    align-items: baseline;
    gap: 0.35em;
    font-family: var(--title);
    font-weight: 500;
    line-height: 1.1;
  }
  svg {
    height: 0.68em;
    fill: var(--edge);
  }
  .lit {
    fill: currentColor;
  }
  .easy {
    color: var(--good);
  }
  .fair {
    color: var(--party);
  }
  .hard {
    color: var(--accent);
  }
  .deadly {
    color: var(--foes);
  }
</style>

<script lang="ts">
  import { SOURCES } from '#shared/prep/designs';
  import type { Design } from '#shared/prep/workshop';

  interface Props {
    label: string;
    designs: readonly Design[];
    current: string | undefined;
    onpick: (id: string) => void;
  }

  const { label, designs, current, onpick }: Props = $props();
  const WHOSE = {
    book: 'From the rulebook',
    ours: 'Made for Retcon, and not in the rulebook',
    yours: 'Made or changed by you',
  };
</script>

<ul class="scrolls" aria-label={label}>
  {#each designs as { id, raw, source } (id)}
    <li>
      <button
        class="row"
        aria-current={id === current}
        onclick={() => onpick(id)}
        {@attach (button) => void (id === current && button.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="grow clipped">{raw.name}</span>
        <span class={['chip', source]} title={WHOSE[source]}>{SOURCES[source]}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    min-height: 0;
  }
  button {
    width: 100%;
    padding: 6px 8px;
    border: 1px solid transparent;
    border-radius: 7px;
    outline-offset: -2px;
  }
  button:hover,
  [aria-current='true'] {
    background: var(--card);
  }
  [aria-current='true'] {
    border-color: var(--accent);
  }
  .yours {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>

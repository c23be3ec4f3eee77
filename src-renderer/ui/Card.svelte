<script lang="ts">
  const { lines }: { lines: readonly { label: string; text: string }[] } = $props();
</script>

<dl>
  {#each lines as { label, text }, place (place)}
    <div>
      <dt>{label}</dt>
      <dd>{text}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    gap: 2px;
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }
  dt,
  dd {
    display: inline;
  }
  dt {
    margin-right: 5px;
    color: var(--accent);
    font-weight: 600;
  }
</style>

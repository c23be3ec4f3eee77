<script lang="ts">
  const { lines }: { lines: readonly { label: string; text: string }[] } = $props();
</script>

<dl class="breaks small">
  {#each lines as { label, text }, place (place)}
    <div>
      <dt class="bold accent">{label}</dt>
      <dd>{text}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    gap: 2px;
  }
  dt,
  dd {
    display: inline;
  }
  dt {
    margin-right: 5px;
  }
</style>

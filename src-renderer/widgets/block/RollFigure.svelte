<!-- A figure of a sheet, such as a save, that a click rolls. -->
<script lang="ts">
  const { label, value, onclick }: { label: string; value: string; onclick: () => void } = $props();
</script>

<button type="button" class="text-link" title="Roll: {label}" aria-label="{label} {value}" {onclick}>
  {value}
</button>

<style>
  button {
    width: 100%;
    text-align: center;
  }
</style>

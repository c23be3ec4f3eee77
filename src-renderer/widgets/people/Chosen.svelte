<!-- What has been picked for a field, with a way to pick again. -->
<script lang="ts">
  const { name, what, onclear }: { name: string; what: string; onclear: () => void } = $props();
</script>

<div class="row">
  <span class="clipped" title={name}>{name}</span>
  <button type="button" class="text-link small rigid" aria-label="Change {what}" onclick={onclear}>
    Change
  </button>
</div>

<style>
  div {
    min-height: 30px;
  }
</style>

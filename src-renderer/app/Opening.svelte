<script lang="ts">
  const { share }: { share: number } = $props();
</script>

<div class="card" role="status">
  <h2>Reading the campaign</h2>
  <progress aria-label="Reading the campaign" value={share}></progress>
  <p class="muted">This is needed once, after an update or a recovery.</p>
</div>

<style>
  div {
    position: fixed;
    top: 40%;
    left: 50%;
    z-index: 100;
    display: grid;
    gap: 10px;
    padding: 20px 24px;
    translate: -50% -50%;
  }
  progress {
    width: 100%;
  }
</style>

<!-- A dot on a picture with a name beside it. Its parent is placed at the spot, and `x` and `y` are that in percent. -->
<script lang="ts">
  const { name, x, y, hollow = false }: { name: string; x: number; y: number; hollow?: boolean } = $props();
</script>

<span class={['dot', { hollow }]}></span>
<!-- Near an edge, the name slides over so that it stays on the picture. -->
<span
  class={['name clipped', { hollow, above: y > 85 }]}
  style:translate="{x < 15 ? -10 : x > 85 ? -90 : -50}% 0"
>
  {name}
</span>

<style>
  span {
    position: absolute;
  }
  .dot {
    inset: -0.55em;
    border: 0.18em solid var(--token);
    border-radius: 50%;
    background: var(--danger);
    box-shadow: 0 0 0 0.1em var(--token-text);
  }
  .dot.hollow {
    border-style: dotted;
    background: var(--token-text);
  }
  .name {
    top: 0.8em;
    left: 0;
    width: max-content;
    max-width: 14em;
    padding: 0 0.45em;
    border-radius: 0.35em;
    background: var(--token);
    color: var(--token-text);
    line-height: 1.45;
  }
  .name.hollow {
    font-style: italic;
  }
  .above {
    top: auto;
    bottom: 0.8em;
  }
</style>

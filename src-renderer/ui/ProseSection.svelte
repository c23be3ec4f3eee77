<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Prose from './Prose.svelte';

  /** Prose under a caption, which is its label. */
  const props: ComponentProps<typeof Prose> = $props();
</script>

<section>
  <h3 class="caption">{props.label}</h3>
  <Prose {...props} />
</section>

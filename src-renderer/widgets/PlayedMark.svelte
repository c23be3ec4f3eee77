<!-- Says how much of an ability Retcon plays. -->
<script lang="ts">
  import type { Played } from '#shared/model/activity';

  const { played }: { played: Played } = $props();
  const HELP = {
    whole: 'Retcon plays all that changes the fight.',
    part: 'Retcon plays its rolls, damage or conditions, and shows you the rest when it is used.',
    text: 'Retcon shows it and spends its cost. Its dice can be clicked.',
  };
</script>

<span class={['chip', 'rigid', played]} title={HELP[played]}>{played}</span>

<style>
  span {
    background: var(--ground);
    box-shadow: inset 0 0 0 1px currentColor;
    color: var(--muted);
    font-weight: 400;
    white-space: nowrap;
  }
  .whole {
    color: var(--good);
  }
  .part {
    color: var(--accent);
  }
</style>

<!-- Ends the turn by picking who goes next, in a game where whoever acted does that. -->
<script lang="ts">
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { menus } from '../../../ui/menu.svelte';

  const session = getSession();
  const table = getTableUi();
  const candidates = $derived(session.system.round.candidates?.(session.state) ?? []);

  function open(anchor: Element): void {
    const opensRound = candidates.some(({ id }) => session.state.fight.called.includes(id));
    menus.openBy(anchor, {
      title: opensRound ? 'Who opens the next round?' : 'Who goes next?',
      groups: [
        candidates.map(({ id, name }) => ({ label: name, run: () => table.send({ type: 'next', to: id }) })),
      ],
    });
  }
</script>

{#if candidates.length > 0}
  <div class="rigid">
    <Button
      aria-haspopup="menu"
      title="End the turn, and pick who goes next"
      onclick={({ currentTarget }) => open(currentTarget)}
    >
      Pick who is next…
    </Button>
  </div>
{/if}

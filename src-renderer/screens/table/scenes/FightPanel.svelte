<script lang="ts">
  import { npcsIn, opponentsIn } from '#shared/features/scenes/staging';
  import { isWithParty } from '#shared/model/creature';
  import { isOut } from '#shared/rules/rounds/turns';
  import { namesOf } from '#shared/util/text';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import CreatureChecklist from '../panels/CreatureChecklist.svelte';
  import PanelForm from '../panels/PanelForm.svelte';
  import { getStaging } from './staging.svelte';

  const session = getSession();
  const table = getTableUi();
  const staging = getStaging();
  const { surprise } = session.system.round;
  const able = $derived(session.order.filter((creature) => !isOut(creature)));
  const foes = $derived(opponentsIn(session.state, npcsIn(session.state)));
  let surprised: string[] = $state([]);
</script>

<PanelForm
  title="Turn it into a fight"
  hint={foes.length > 0
    ? `Against ${namesOf(foes)}. Whoever has no initiative total is rolled for.`
    : 'There is no foe at the table yet. Add one first.'}
  confirm="Start the fight"
  onconfirm={() => table.submit(staging.ending('fight', surprised))}
  unfocused
>
  {#if surprise}
    <CreatureChecklist legend="Who is {surprise.marked}?" creatures={able} bind:chosen={surprised} />
    <div class="row">
      {#each Object.entries({ party: able.filter(isWithParty), foes }) as [side, members] (side)}
        {const ids = $derived(members.map(({ id }) => id))}
        {const all = $derived(ids.length > 0 && String(ids) === String(surprised))}
        <Button
          aria-pressed={all}
          disabled={ids.length === 0}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => (surprised = all ? [] : ids)}
        >
          The {side}
        </Button>
      {/each}
    </div>
    <p class="muted">{surprise.help}</p>
  {/if}
</PanelForm>

<script lang="ts">
  import { inMarchingOrder } from '#shared/features/exploration/party';
  import { SIGHT_RANGE } from '#shared/features/exploration/vision';
  import { int } from '#shared/forms/specs';
  import { getSession } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import StoredField from '../../../ui/StoredField.svelte';
  import Portrait from '../../../widgets/Portrait.svelte';
  import { creatureField } from '../panels/fields';
  import PanelForm from '../panels/PanelForm.svelte';

  const RANGE = int('Light, in tiles', 0, SIGHT_RANGE, { key: 'range', help: '0 is no light.' });

  const session = getSession();
  const heroes = $derived(inMarchingOrder(session.state));
  const torch = $derived(session.state.exploration.torch);
  const bearerField = $derived(creatureField('bearer', 'Carried by', heroes, 'everyone'));
  const range = $derived(String(torch.range));
  const bearer = $derived(heroes.find(({ id }) => id === torch.bearer)?.id ?? '');
  let problem: string | null = $state(null);

  function shift(from: number, to: number): void {
    const ids = heroes.map(({ id }) => id);
    problem = session.send({
      type: 'marchingOrder',
      order: ids.toSpliced(from, 1).toSpliced(to, 0, ids[from] ?? ''),
    });
  }

  const light = (range: string, bearer: string): string | null =>
    session.send({ type: 'torch', range, ...(bearer && { bearer }) });
</script>

<PanelForm title="Marching order" hint="The first leads, and meets any trap first." bind:problem unfocused>
  <ol>
    {#each heroes as hero, place (hero.id)}
      <li class="row">
        <span class="muted">{place + 1}</span>
        <span class="face"><Portrait creature={hero} size="20px" /></span>
        <span class="grow clipped">{hero.name}</span>
        <Button
          aria-label="{hero.name} goes further forward"
          disabled={place === 0}
          onclick={() => shift(place, place - 1)}
        >
          ↑
        </Button>
        <Button
          aria-label="{hero.name} goes further back"
          disabled={place === heroes.length - 1}
          onclick={() => shift(place, place + 1)}
        >
          ↓
        </Button>
      </li>
    {/each}
  </ol>
  <div class="fields">
    <StoredField of="torch" field={RANGE} value={range} onLeaving onsave={(text) => light(text, bearer)} />
    <StoredField of="torch" field={bearerField} value={bearer} onsave={(id) => light(range, id)} />
  </div>
</PanelForm>

<style>
  ol {
    display: grid;
    gap: 3px;
  }
  li :global(button) {
    height: 26px;
  }
  .face {
    display: grid;
    color: var(--party);
  }
</style>

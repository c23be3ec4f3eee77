<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { healthWords } from '#shared/rules/health-words';
  import { formatNumber } from '#shared/util/text';
  import { getSelection, getSession, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import HpBar from '../../ui/HpBar.svelte';
  import Conditions from '../../widgets/Conditions.svelte';
  import NightButton from '../../widgets/NightButton.svelte';
  import Portrait from '../../widgets/Portrait.svelte';
  import TimePanel from '../table/clock/TimePanel.svelte';
  import { CLOCK_KEYS, KEYS } from '../table/controls/keys';
  import { pickable } from '../table/controls/pickable';
  import AddPanel from '../table/panels/AddPanel.svelte';
  import { BUILD_KEYS, type Build } from './bindings';

  interface Props {
    heroes: readonly Creature[];
    shown: Creature | undefined;
    onshow: (id: string) => void;
    onbuild: (what: Build) => void;
  }

  const { heroes, shown, onshow, onbuild }: Props = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
</script>

<section class="side-column" aria-labelledby="the-party">
  <header class="row caption">
    <h2 id="the-party" class="caption grow">The party</h2>
    Here tonight
  </header>
  <ul class="roster">
    {#each heroes as hero (hero.id)}
      {const { id, name, hp, maxHp } = $derived(hero)}
      {const here = $derived(!session.state.away.includes(hero))}
      <li
        class={{ away: !here, selected: table.aim && selection.ids.includes(id) }}
        aria-current={hero === shown}
      >
        <button {...table.aim && here ? pickable(table, id) : { onclick: () => onshow(id) }}>
          <span class="row">
            <span class="portrait"><Portrait creature={hero} size="24px" /></span>
            <strong class="grow clipped bold" title={name}>{name}</strong>
            <span>
              {formatNumber(healthWords(session.system).count(hero))} <small class="muted">/ {maxHp}</small>
            </span>
          </span>
          <HpBar {hp} {maxHp} />
          {#if here}<Conditions creature={hero} />{:else}<small>Away tonight</small>{/if}
        </button>
        <input
          type="checkbox"
          aria-label="{name} is here tonight"
          checked={here}
          onchange={({ currentTarget }) => {
            currentTarget.checked = here;
            table.send({ type: 'attend', targets: [id], here: !here });
          }}
        />
      </li>
    {/each}
  </ul>
  <div class="buttons">
    {#if session.system.sheet.builder}<Button
        keys={BUILD_KEYS.character}
        onclick={() => onbuild('character')}
      >
        New character
      </Button>{/if}
    <Button keys={KEYS.add} onclick={() => table.open(AddPanel, { side: 'party' })}>Add a hero</Button>
  </div>
  <div class="buttons evening line-above">
    <Button keys={CLOCK_KEYS.time} onclick={() => table.open(TimePanel, { how: 'wait' })}>
      Wait or rest
    </Button>
    <Button keys={CLOCK_KEYS.day} onclick={() => table.open(TimePanel, { how: 'day' })}>New day</Button>
    <NightButton />
  </div>
</section>

<style>
  header {
    padding: 14px 14px 6px;
  }
  li {
    display: flex;
    align-items: start;
  }
  li button {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    padding: 6px 8px 8px;
  }
  input {
    margin: 10px 8px 0 2px;
  }
  .portrait {
    color: var(--party);
  }
  .away,
  .away .portrait {
    color: var(--muted);
  }
  .buttons {
    display: grid;
    gap: 5px;
    padding: 8px 14px;
  }
  .evening {
    margin-top: auto;
    padding-block: 10px;
  }
</style>

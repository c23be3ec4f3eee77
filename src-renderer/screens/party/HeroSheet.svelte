<script lang="ts" module>
  import { healthWords } from '#shared/rules/health-words';
  import { getNotices, getSession, getTableUi } from '../../state/contexts';
  import AfflictPanel from '../table/clock/AfflictPanel.svelte';
  import AbilityList from '../table/panels/AbilityList.svelte';
  import AmountPanel from '../table/panels/AmountPanel.svelte';
  import CounterPanel from '../table/panels/CounterPanel.svelte';
  import { editHero } from './bindings';
  export type Part = 'sheet' | 'abilities' | 'pack' | 'story';
</script>

<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { hpWhy } from '#shared/rules/traits';
  import { formatNumber } from '#shared/util/text';
  import Button from '../../ui/Button.svelte';
  import Explained from '../../ui/Explained.svelte';
  import HpBar from '../../ui/HpBar.svelte';
  import Printout from '../../ui/Printout.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Conditions from '../../widgets/Conditions.svelte';
  import Figures from '../../widgets/Figures.svelte';
  import PicturePicker from '../../widgets/PicturePicker.svelte';
  import AttachedNote from '../../widgets/AttachedNote.svelte';
  import { tokenColourOf } from '../../ui/creature-icon';
  import Portrait from '../../widgets/Portrait.svelte';
  import Afflictions from '../table/clock/Afflictions.svelte';
  import { CLOCK_KEYS, KEYS } from '../table/controls/keys';
  import Counters from '../table/block/Counters.svelte';
  import AbilityCards from './AbilityCards.svelte';
  import { BUILD_KEYS, openFor, type Build } from './bindings';
  import Pack from './Pack.svelte';
  import PrintedSheet from './PrintedSheet.svelte';
  import Purse from './Purse.svelte';

  let {
    hero,
    tab = $bindable(),
    onbuild,
  }: { hero: Creature; tab: Part; onbuild: (what: Build) => void } = $props();
  const session = getSession();
  const notices = getNotices();
  const table = getTableUi();
  const { system } = session;
  const TABS = {
    sheet: 'Sheet',
    abilities: 'Abilities',
    pack: 'Pack and purse',
    story: 'Story and notes',
  };

  let printing: 'printer' | 'pdf' | null = $state(null);
  const here = $derived(!session.state.away.includes(hero));
  const about = $derived({ place: 'party', id: hero.id, name: hero.name });
</script>

<article class="scrolls column" aria-label="Sheet of {hero.name}">
  <header>
    <button
      class="portrait rigid on-token"
      style:color={tokenColourOf(hero)}
      aria-label="Change the portrait"
      title="Change the portrait"
      onclick={() => (tab = 'story')}
    >
      <Portrait creature={hero} size={hero.picture ? '72px' : '52px'} />
    </button>
    <div class="who stack">
      <div class="row">
        <h2 class="grow clipped">{hero.name}</h2>
        <Explained why={hpWhy(system, hero)}>
          {const words = $derived(healthWords(session.system))}
          {const temp = $derived(hero.tempHp > 0 ? ` +${hero.tempHp}` : '')}
          <strong class="bold">{formatNumber(words.count(hero))}</strong>{words.countsUp ? '' : temp}
          <span class="muted">/ {hero.maxHp}{words.countsUp ? temp : ''} {words.short}</span>
        </Explained>
      </div>
      <HpBar hp={hero.hp} maxHp={hero.maxHp} />
      <Conditions creature={hero} removable />
      <Counters creature={hero} />
      <Button look="quiet" onclick={() => table.openFor(hero.id, CounterPanel)}>Counters…</Button>
    </div>
  </header>
  <div class="row tools wrap" role="toolbar" aria-label="For {hero.name}">
    <Button keys={KEYS.edit} onclick={() => editHero(table, hero)}>Edit</Button>
    {#if system.sheet.builder}<Button keys={BUILD_KEYS.level} onclick={() => onbuild('level')}>
        Level up
      </Button>{/if}
    {#if here}
      <Button keys={KEYS.heal} onclick={() => openFor(table, hero, AmountPanel, { type: 'heal' })}>
        Heal
      </Button>
      <Button keys={KEYS.abilities} onclick={() => openFor(table, hero, AbilityList)}>Abilities</Button>
      <Button keys={CLOCK_KEYS.afflict} onclick={() => openFor(table, hero, AfflictPanel)}>Afflict</Button>
    {/if}
    <span class="grow"></span>
    <Button once look="quiet" onclick={() => (printing = 'printer')}>Print</Button>
    <Button once look="quiet" onclick={() => (printing = 'pdf')}>PDF</Button>
  </div>
  <Afflictions creature={hero} />
  <Tabs label="Parts of the sheet" tabs={TABS} bind:value={tab} />
  <div class="part stack" role="tabpanel" aria-label={TABS[tab]}>
    {#if tab === 'sheet'}
      <Figures creature={hero} />
    {:else if tab === 'abilities'}
      <AbilityCards creature={hero} editable />
    {:else if tab === 'pack'}
      {#key hero.id}<Purse {hero} /><Pack {hero} />{/key}
    {:else}
      <AttachedNote
        {about}
        heading="Backstory"
        placeholder="Where {hero.name} comes from. It is printed with the sheet."
        rows={4}
      />
      <AttachedNote {about} placeholder="For your eyes: debts, secrets, hooks." />
      <div class="row">
        <PicturePicker
          hash={hero.picture ?? ''}
          onpick={(picture) => table.send({ type: 'set', targets: [hero.id], traits: { picture } })}
        />
        <span class="grow"></span>
        <Button look="quiet" onclick={() => table.send({ type: 'remove', targets: [hero.id] })}>
          Leave the party
        </Button>
      </div>
    {/if}
  </div>
</article>
{#if printing}
  <Printout to={printing} name={hero.name} ondone={(problem) => ((printing = null), notices.say(problem))}>
    <PrintedSheet {hero} />
  </Printout>
{/if}

<style>
  article {
    gap: 10px;
    padding: 16px 22px 20px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 16px;
  }
  .portrait {
    display: grid;
    place-content: center;
    width: 78px;
    height: 78px;
    border: 3px solid;
    border-radius: 50%;
    background: var(--token);
  }
  .who {
    flex: 1;
    gap: 6px;
  }
  h2 {
    font-size: 27px;
  }
  strong {
    font-size: 18px;
  }
  .tools {
    gap: 5px;
    font-size: 13px;
  }
  .tools :global(button) {
    height: 30px;
    padding-inline: 8px;
  }
  .part {
    gap: 16px;
    padding-top: 4px;
  }
</style>

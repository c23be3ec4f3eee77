<!-- The Party screen: the heroes' sheets, packs and purses, and what they do between fights. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isHero } from '#shared/model/creature';
  import { everyoneIn } from '#shared/model/state';
  import { healthWords } from '#shared/rules/health-words';
  import { packOf } from '#shared/search/finder';
  import { getFocus, getReview, getSelection, getSession, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { KEYS } from '../table/controls/keys';
  import Dock from '../table/Dock.svelte';
  import Log from '../table/log/Log.svelte';
  import AddPanel from '../table/panels/AddPanel.svelte';
  import { BUILD_KEYS, partyBindings, type Build } from './bindings';
  import Builder from './builder/Builder.svelte';
  import DiceControls from './DiceControls.svelte';
  import HeroSheet, { type Part } from './HeroSheet.svelte';
  import Roster from './Roster.svelte';

  const session = getSession();
  const focus = getFocus();
  const selection = getSelection();
  const table = getTableUi();
  const review = getReview();
  const hasBuilder = Boolean(session.system.sheet.builder);

  // Sorted by name, so that marking a hero as away does not move rows under the pointer.
  const heroes = $derived(
    everyoneIn(session.state)
      .filter(isHero)
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
  );
  let shownId = $state(selection.creatures.at(-1)?.id);
  const hero = $derived(heroes.find(({ id }) => id === shownId) ?? heroes[0]);

  let tab: Part = $state('sheet');

  let building: Build | null = $state(null);
  let builder: ReturnType<typeof Builder> | undefined = $state();
  const onbuild = (what: Build): void => void (building = what);

  let known = untrack(() => heroes);
  $effect.pre(() => {
    const newcomer = heroes.find(({ id }) => !known.some((old) => old.id === id));
    if (newcomer) shownId = newcomer.id;
    known = heroes;
  });

  function step(by: 1 | -1): void {
    shownId = heroes.at((heroes.findIndex((each) => each === hero) + by) % heroes.length)?.id;
  }

  function reveal(sought: string): void {
    building = null;
    const owner = heroes.find(({ id }) => packOf(id) === sought);
    [shownId, tab] = owner ? [owner.id, 'pack'] : [sought, 'sheet'];
  }

  focus.claim({
    undo: () => builder?.undoHistory(),
    keys: () => builder?.bindings() ?? partyBindings({ table, review, focus }, hero, step, onbuild),
    reveal,
  });
</script>

{#if building}
  {const levellingHero = $derived(building === 'level' ? hero : undefined)}
  {#key levellingHero?.id}<Builder
      bind:this={builder}
      hero={levellingHero}
      onclose={() => (building = null)}
    />{/key}
{:else}
  <div class="three-columns">
    <Roster {heroes} shown={hero} onshow={(id) => (shownId = id)} {onbuild} />
    {#if hero}
      <HeroSheet {hero} bind:tab {onbuild} />
    {:else}
      <div class="vacant">
        <span class="muted"><Icon name="screen-party" size="64" /></span>
        <h2>Nobody has joined the party yet</h2>
        <p class="muted">
          Heroes keep their wounds, gear and afflictions from one fight to the next. {hasBuilder
            ? 'Make a character step by step, or add a hero from a sheet that you have: a name is enough.'
            : `A name, such as Maren, and ${healthWords(session.system).capacity} are enough to start with.`}
        </p>
        {#if hasBuilder}
          <Button look="primary" keys={BUILD_KEYS.character} onclick={() => onbuild('character')}>
            Make a character
          </Button>
        {/if}
        <Button keys={KEYS.add} onclick={() => table.open(AddPanel, { side: 'party' })}>Add a hero</Button>
      </div>
    {/if}
    <div class="side-column">
      {#if table.panel || session.pending}<Dock />{/if}
      <div class="log column"><Log /></div>
      <DiceControls />
    </div>
  </div>
{/if}

<style>
  /* The log keeps this height for its latest lines. An open panel above it scrolls instead. */
  .log {
    flex: 1;
    min-height: 90px;
  }
</style>

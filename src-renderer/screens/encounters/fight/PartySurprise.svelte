<script lang="ts">
  import { heroesIn } from '#shared/model/state';
  import { getSession } from '../../../state/contexts';
  import { getEditor } from '../encounter-editor.svelte';

  const session = getSession();
  const editor = getEditor();
  const isByDungeon = $derived(editor.ground?.room?.surprised === 'party');
  const exceptions = $derived(editor.encounter.partySurprised?.but ?? (isByDungeon ? [] : undefined));

  const except = (ids: string[] | undefined): void =>
    editor.changeOrNotify('Change who is surprised', { partySurprised: ids ? { but: ids } : null });
</script>

{#if session.system.round.surprise}
  <section aria-label="Surprise">
    <label class="row" title={session.system.round.surprise.help}>
      <input
        type="checkbox"
        checked={Boolean(exceptions)}
        disabled={isByDungeon}
        onchange={() => except(exceptions ? undefined : [])}
      />
      The party is surprised{isByDungeon ? ', by the dungeon’s key' : ''}
    </label>
    {#if exceptions}
      <div class="row exceptions smaller wrap">
        {#each heroesIn(session.state) as { id, name } (id)}
          <label class="row">
            <input
              type="checkbox"
              checked={exceptions.includes(id)}
              onchange={() =>
                except(
                  exceptions.includes(id) ? exceptions.filter((other) => other !== id) : [...exceptions, id],
                )}
            />
            <span class="clipped">Except {name}</span>
          </label>
        {/each}
      </div>
    {/if}
  </section>
{/if}

<style>
  .exceptions {
    gap: 8px 12px;
    padding-left: 24px;
  }
  .exceptions label {
    gap: 5px;
    min-width: 0;
  }
</style>

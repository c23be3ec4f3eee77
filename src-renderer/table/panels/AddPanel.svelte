<script lang="ts">
  import type { Tile } from '../../../src-shared/field/geometry';
  import type { Typed } from '../../../src-shared/play/commands';
  import { fieldNamed, type Field } from '../../../src-shared/play/fields';
  import { kindOf, modelFor } from '../../../src-shared/play/names';
  import type { Side } from '../../../src-shared/play/state';
  import { JOINING_FIELDS, SIDE } from '../../../src-shared/play/traits';
  import Button from '../../ui/Button.svelte';
  import { getDesk } from '../desk.svelte';
  import { aimWhileOpen } from './aiming.svelte';
  import FormField from './FormField.svelte';
  import { beforeGear, changedIn, sheetFormOf, withIconChoices } from './forms';
  import PanelForm from './PanelForm.svelte';
  import SheetFields from './SheetFields.svelte';

  const desk = getDesk();
  const { session } = desk;
  const { system } = session;
  const needsHp = system.maxHp(system.blankSheet) === null;
  const joining = (key: string): Field =>
    beforeGear(system, withIconChoices(fieldNamed(JOINING_FIELDS, key)));
  const fields = [
    SIDE,
    { ...joining('hp'), ...(needsHp && { blank: '' }) },
    joining('init'),
    joining('icon'),
    { ...joining('size'), label: 'Size' },
    { ...joining('hidden'), label: 'Hidden' },
  ];

  let entry = $state('');
  let fromScratch = $state(false);

  const [, digits, typedName = ''] = $derived(/^\s*(?:(\d+)\s*x?\s+)?(.*)$/i.exec(entry) ?? []);
  const count = $derived(Number(digits ?? 1));
  const model = $derived(fromScratch ? undefined : modelFor(session.state, typedName));
  const name = $derived(model ? kindOf(model.name) : typedName);
  const likelySide = $derived(
    model?.side ??
      (count > 1 || desk.stage === 'fighting' ? 'foes' : (session.state.creatures.at(-1)?.side ?? 'party')),
  );

  const opening: Typed = $derived({
    hp: String(model?.givenHp ?? ''),
    icon: model?.icon ?? '',
    size: String(model?.size ?? 1),
    ...sheetFormOf(system, model?.sheet ?? system.blankSheet),
  });
  /** What the DM has typed over the opening values. It survives a change of name. */
  let edits: Typed = $state({});
  const side = $derived((edits.side as Side | undefined) ?? likelySide);
  const form: Typed = $derived({
    ...opening,
    hidden: side === 'foes' && desk.stage === 'fighting' ? 'on' : 'off',
    ...edits,
    side,
  });

  const onedit = (key: string, text: string): void => void (edits[key] = text);

  function add(near?: Tile): string | null {
    const traits = changedIn(form, { ...opening, side, hidden: 'off' });
    return desk.submit({
      type: 'add',
      name,
      count,
      side,
      traits,
      ...(model && { like: model.id }),
      ...(near && { near }),
    });
  }

  let problem: string | null = $state(null);
  aimWhileOpen(desk, { ontile: (tile) => (problem = add(tile)) });
</script>

<PanelForm
  title="Add combatants"
  hint={`${needsHp ? 'A name and hit points are' : 'A name is'} enough.${session.state.field ? ' Then click where they stand.' : ''}`}
  confirm="Add to the {side}"
  onconfirm={add}
  bind:problem
>
  <div class="fields first">
    <label class="name">
      <span class="muted">Name, or a number and a name</span>
      <input bind:value={entry} placeholder="Maren, or 4 Goblin" autocomplete="off" />
    </label>
    {#each fields as field (field.key)}<FormField {field} {form} {onedit} />{/each}
  </div>
  <SheetFields {form} {onedit} />
  {#snippet footer()}
    {#if model}
      <span class="row">
        <span class="clipped">Copies <strong>{name}</strong> from the table.</span>
        <Button look="quiet" onclick={() => (fromScratch = true)}>Start blank</Button>
      </span>
    {/if}
  {/snippet}
</PanelForm>

<style>
  .first {
    --columns: 3;
  }
  .name {
    grid-column: 1 / -1;
  }
  .name span {
    display: block;
    margin-bottom: 2px;
    font-size: 11.5px;
  }
</style>

<script lang="ts">
  import { rectBetween, tileUnder } from '#shared/grid/geometry';
  import type { Marks } from '../../../state/aim';
  import { getTableUi } from '../../../state/contexts';
  import { aimWhileOpen } from '../panels/aiming.svelte';
  import PanelForm from '../panels/PanelForm.svelte';
  import { idsWithin } from './moves';

  const table = getTableUi();

  aimWhileOpen({
    onstroke({ from, to }) {
      table.selection.select(idsWithin(table.session, rectBetween(tileUnder(from), tileUnder(to))));
      table.close();
    },
    get marks(): Marks {
      const { stroke, hover } = table;
      return stroke && hover ? { rect: rectBetween(tileUnder(stroke.from), hover) } : {};
    },
  });
</script>

<PanelForm title="Select several" unfocused>
  <p class="muted">Drag a box around them. With Shift held, a drag does this at any time.</p>
</PanelForm>

<script lang="ts">
  // Present on the shelf and in the editor alike: the place for a dropped file, and for the dialogs of Generate and Import.
</script>

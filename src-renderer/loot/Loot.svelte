<div class="vacant"><h2>Loot</h2></div>

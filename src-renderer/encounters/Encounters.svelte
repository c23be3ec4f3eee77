<div class="vacant"><h2>Encounters</h2></div>

/** An intersection as one object type, which is how an editor then shows it. */
export type Flat<Thing> = { [Key in keyof Thing]: Thing[Key] };

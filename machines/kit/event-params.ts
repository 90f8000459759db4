// For the `params` of named guards and actions.

export function outputOf<Output>({ event }: { event: { output: Output } }): Output {
  return event.output;
}

export function eventOf<Event>({ event }: { event: Event }): Event {
  return event;
}

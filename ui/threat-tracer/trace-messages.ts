// Apart from the rest, since the button is on other areas' pages.
export const traceMessages = {
  button: 'Trace…',
  title: 'Trace in a graph',
  graph: 'Graph',
  newGraph: 'A new graph',
  hint: 'It is added with its surroundings, for you to explore from.',
  create: 'Create graph',
  extend: 'Add to graph',
};

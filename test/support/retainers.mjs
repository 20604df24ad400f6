// A leak that shows once in many runs is hard to find again, so a failed check says what holds it.

async function takeSnapshot(devtools) {
  const chunks = [];
  const onChunk = ({ chunk }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', onChunk);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', onChunk);
  return JSON.parse(chunks.join(''));
}

/** The objects of a snapshot, whose first is the root, each with those that it holds. */
function graphOf({ snapshot: { meta }, nodes, edges, strings }) {
  const field = (at, name) => nodes[at + meta.node_fields.indexOf(name)];
  const graph = new Map();
  for (let at = 0, edge = 0; at < nodes.length; at += meta.node_fields.length) {
    const holds = [];
    for (let left = field(at, 'edge_count'); left--; edge += meta.edge_fields.length) {
      const type = meta.edge_types[0][edges[edge]];
      const via = /element|hidden/.test(type) ? `${edges[edge + 1]}` : strings[edges[edge + 1]];
      // A weak map's value is held by its key, which has an edge of its own.
      const isWeak = type === 'weak' || via.includes(`(table @${field(at, 'id')})`);
      if (!isWeak) holds.push({ via, to: edges[edge + 2] });
    }
    graph.set(at, { name: strings[field(at, 'name')], holds });
  }
  return graph;
}

/** The shortest chain of references to an object that has a property called `isLeaked`. */
function pathIn(graph, mayPass = () => true) {
  const paths = new Map([[0, '']]);
  for (const [at, path] of paths) {
    for (const { via, to } of graph.get(at).holds) {
      const { name } = graph.get(to);
      if (via === 'isLeaked') return path;
      if (!paths.has(to) && mayPass(name))
        paths.set(to, `${path}\n  ${via.slice(0, 40)}: ${name.slice(0, 80)}`);
    }
  }
  return undefined;
}

/** Where Chromium keeps the last link that was pulled, the last selection, and what is hovered or pressed. */
const BROWSERS_OWN =
  /^blink::(Drag|Selection)Controller$|KeyValuePair<[^<]*<blink::Element,[^>]*>, unsigned int>/;

/** What holds the objects that are marked `isLeaked`, and whether that is only the browser itself. */
export async function findRetainers(devtools) {
  const graph = graphOf(await takeSnapshot(devtools));
  const ours = pathIn(graph, (name) => !BROWSERS_OWN.test(name));
  const path = ours ?? pathIn(graph);
  return { path: path ?? '', isBrowsersOwn: !!path && !ours };
}

// Layered drawing of a graph (Sugiyama, Tagawa and Toda, 1981).  Nodes are in
// the even layers.  An edge has a dummy node in each layer that it crosses, and
// the first of them reserves the space for its label.  Sweeps with the barycenter
// heuristic order each layer and assign its coordinates.

const LAYOUT = { gap: 14, layerGap: 16, labelHeight: 16, margin: 16, sweeps: 4 };

// Return the layers of NODES, in whose order only the edges that close a cycle go
// backward.  Set the `points' of each of EDGES, from source to target.
function assignLayers(nodes, edges) {
  const layers = [];
  const addToLayer = (item, layer) => {
    (layers[layer] ??= []).push(Object.assign(item, { layer, above: [], below: [] }));
    return item;
  };
  nodes.forEach((node, order) => Object.assign(node, { order, rank: 0 }));
  const getEndpoints = edge => [edge.from, edge.to].sort((a, b) => a.order - b.order);
  const nonLoopEdges = edges.filter(edge => edge.from !== edge.to);
  for (const [upper, lower] of nonLoopEdges
    .map(getEndpoints)
    .sort((a, b) => a[0].order - b[0].order)) {
    lower.rank = Math.max(lower.rank, upper.rank + 1);
  }
  nodes.forEach(node => addToLayer(node, 2 * node.rank));

  for (const edge of nonLoopEdges) {
    const [upper, lower] = getEndpoints(edge);
    const chain = [upper];
    for (let layer = upper.layer + 1; layer < lower.layer; layer++) {
      chain.push(addToLayer({ width: 0, height: LAYOUT.labelHeight }, layer));
    }
    chain.push(lower);
    for (let i = 1; i < chain.length; i++) {
      chain[i].above.push({ item: chain[i - 1], stiffness: edge.stiffness });
      chain[i - 1].below.push({ item: chain[i], stiffness: edge.stiffness });
    }
    edge.points = upper === edge.from ? chain : chain.reverse();
    edge.points[1].width = edge.labelWidth;
  }
  return layers;
}

// Set the `x' of LAYER's items as near to their `targetX' as their order and widths
// allow.  This is isotonic regression, by pooling adjacent violators.
function assignCoordinates(layer) {
  const clusters = [];
  let offset = 0;
  for (const item of layer) {
    item.offset = offset + item.width / 2;
    offset += item.width + LAYOUT.gap;
    const cluster = {
      count: 1,
      weight: item.weight,
      sum: item.weight * (item.targetX - item.offset),
    };
    while (
      clusters.length &&
      clusters.at(-1).sum / clusters.at(-1).weight > cluster.sum / cluster.weight
    ) {
      const previous = clusters.pop();
      for (const key in cluster) cluster[key] += previous[key];
    }
    clusters.push(cluster);
  }
  let next = 0;
  for (const cluster of clusters) {
    for (const item of layer.slice(next, (next += cluster.count))) {
      item.x = item.offset + cluster.sum / cluster.weight;
    }
  }
}

// Move the items of LAYERS to the barycenters of their neighbors in DIRECTIONS.
// If REORDER, also sort each layer by them.
function sweepLayers(layers, directions, reorder) {
  for (const layer of layers) {
    for (const item of layer) {
      const links = directions.flatMap(direction => item[direction]);
      item.weight = links.reduce((sum, link) => sum + link.stiffness, 1e-3);
      item.targetX =
        links.reduce((sum, link) => sum + link.stiffness * link.item.x, 1e-3 * (item.x ?? 0)) /
        item.weight;
    }
    if (reorder) layer.sort((a, b) => a.targetX - b.targetX);
    assignCoordinates(layer);
  }
}

// Set the `x' and `y' of the centers of NODES, which have a `width' and `height'.
// EDGES have `from', `to', `labelWidth' and a `stiffness', which is the weight of
// keeping them straight.  Return the size of the drawing.
function layOutGraph(nodes, edges) {
  const layers = assignLayers(nodes, edges);
  const upward = [...layers].reverse();
  for (let i = 0; i < LAYOUT.sweeps; i++) {
    sweepLayers(layers, ['above'], true);
    sweepLayers(upward, ['below'], true);
  }
  sweepLayers(layers, ['above'], true);
  for (let i = 0; i < LAYOUT.sweeps; i++) {
    sweepLayers(upward, ['above', 'below'], false);
    sweepLayers(layers, ['above', 'below'], false);
  }

  const items = layers.flat();
  const left = items.reduce((min, item) => Math.min(min, item.x - item.width / 2), Infinity);
  let top = LAYOUT.margin;
  for (const layer of layers) {
    const height = findMax(layer.map(item => item.height));
    for (const item of layer) {
      Object.assign(item, { x: item.x - left + LAYOUT.margin, y: top + height / 2, height });
    }
    top += height + LAYOUT.layerGap;
  }
  return {
    width: findMax(items.map(item => item.x + item.width / 2)) + LAYOUT.margin,
    height: top + LAYOUT.margin,
  };
}

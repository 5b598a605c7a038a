// The SVG drawing of a function's CFG, with both profiles' counts and probabilities.

const BLOCK = { width: 212, height: 50, characters: 29, selfLoopWidth: 130 };
const EDGE_NAMES = { t: 'true', f: 'false', d: 'default', e: 'throw' };

function getBlockTitle(block, code) {
  if (block.id < 2) return block.id ? 'exit' : 'entry';
  if (!block.line) return `block ${block.id}`;
  return `${block.file === code.ownFile ? 'line' : 'inlined line'} ${block.line}`;
}

function drawBlock(node, code, onSelect) {
  const { block, x, y } = node;
  const text = (getSourceLine(block.file, block.line) ?? '').trim();
  const excerpt =
    text.length > BLOCK.characters ? `${text.slice(0, BLOCK.characters - 1)}\u2026` : text;
  const drawCountBar = (className, top, count) =>
    svg('rect', {
      class: `count-bar ${className}`,
      x: 8,
      y: top,
      height: 3,
      width: (BLOCK.width - 16) * Math.min(1, count / code.maxCount),
    });
  return svg(
    'g',
    {
      class: 'block',
      'data-block': block.id,
      click: () => onSelect(block.id),
      transform: `translate(${x - BLOCK.width / 2} ${y - BLOCK.height / 2})`,
    },
    svg(
      'title',
      {},
      `${text}\nran ${formatNumber(block.count)} times; ${estimatorNames.other} ${formatNumber(block.other)}`,
    ),
    svg('rect', { width: BLOCK.width, height: BLOCK.height, rx: 5 }),
    svg('text', { x: 8, y: 15, class: 'muted' }, getBlockTitle(block, code)),
    svg(
      'text',
      { x: BLOCK.width - 8, y: 15, 'text-anchor': 'end' },
      svg('tspan', { class: 'best' }, formatCompact(block.count)),
      ' ',
      svg('tspan', { class: 'other' }, formatCompact(block.other)),
    ),
    svg('text', { x: 8, y: 31, class: 'code' }, excerpt),
    drawCountBar('best', 37, block.count),
    drawCountBar('other', 42, block.other),
  );
}

// Return the path of EDGE, which leaves and enters blocks on the side of its
// nearest dummy node.
function getEdgePath(edge) {
  if (!edge.points) {
    const x = edge.from.x + BLOCK.width / 2;
    return `M${x} ${edge.from.y + 12} c30 10 30 -34 0 -24`;
  }
  const { points } = edge;
  const direction = Math.sign(edge.to.y - edge.from.y);
  const getPortX = (node, neighbor) =>
    node.x +
    Math.max(-0.45, Math.min(0.45, (neighbor.x - node.x) / BLOCK.width / 1.5)) * BLOCK.width;
  const [start, end] = [
    [edge.from, points[1], direction],
    [edge.to, points.at(-2), -direction],
  ].map(([node, neighbor, side]) => ({
    x: getPortX(node, neighbor),
    y: node.y + (side * BLOCK.height) / 2,
  }));

  // The spline only approaches its control points, so two of them make it pass
  // through the label.
  const { x, y } = points[1];
  const controls = [
    { x, y: y - 7 * direction },
    { x, y: y + 7 * direction },
    ...points.slice(2, -1),
    { x: end.x, y: end.y - 12 * direction },
  ];
  return `M${start.x} ${start.y}${controls
    .map((point, i) => {
      const next = controls[i + 1];
      return `Q${point.x} ${point.y} ${next ? `${(point.x + next.x) / 2} ${(point.y + next.y) / 2}` : `${end.x} ${end.y}`}`;
    })
    .join('')}`;
}

function drawEdge(edge, code) {
  const { block } = edge.from;
  const d = getEdgePath(edge);
  const width = flow => 0.8 + 3.2 * Math.sqrt(Math.min(1, flow / code.maxCount));
  const measured = block.count * edge.measured;
  const other = block.other * edge.other;
  return svg(
    'g',
    { class: 'edge' },
    svg('path', {
      d,
      class: 'other',
      'stroke-width': width(other),
      transform: `translate(${(width(measured) + width(other)) / 2} 0)`,
    }),
    svg('path', {
      d,
      class: measured > 0 ? 'best' : 'best unexecuted',
      'stroke-width': width(measured),
      'marker-end': 'url(#arrow)',
    }),
  );
}

function drawEdgeLabel(edge, code) {
  const { block } = edge.from;
  const { x, y } = edge.points?.[1] ?? {
    x: edge.from.x + (BLOCK.width + BLOCK.selfLoopWidth) / 2 + 8,
    y: edge.from.y,
  };
  const formatRounded = fraction => `${Math.round(100 * fraction)}%`;
  const isMispredicted = code.branches.get(block.id)?.avoidable_misses > 0;
  return svg(
    'g',
    {
      class: isMispredicted ? 'edge-label mispredicted' : 'edge-label',
      transform: `translate(${x} ${y})`,
    },
    svg('rect', { x: -edge.labelWidth / 2, y: -8, width: edge.labelWidth, height: 16, rx: 8 }),
    svg(
      'text',
      { y: 4, 'text-anchor': 'middle' },
      `${edge.name} `,
      svg('tspan', { class: 'best' }, block.count ? formatRounded(edge.measured) : '\u2013'),
      ' ',
      svg('tspan', { class: 'other' }, formatRounded(edge.other)),
    ),
  );
}

// Return the graph of the BLOCKS of CODE.  A click on a block calls `onSelect'.
function drawGraph(code, blocks, onSelect) {
  const nodes = new Map(
    blocks.map(block => [
      block.id,
      {
        block,
        height: BLOCK.height,
        width:
          BLOCK.width + (block.edges.some(([to]) => to === block.id) ? 2 * BLOCK.selfLoopWidth : 0),
      },
    ]),
  );
  const edges = blocks.flatMap(block =>
    block.edges
      .filter(([to]) => nodes.has(to))
      .map(([to, kind, measured, other]) => {
        const name = EDGE_NAMES[kind] ?? '';
        return {
          from: nodes.get(block.id),
          to: nodes.get(to),
          name,
          measured,
          other,
          labelWidth: block.edges.length > 1 ? 76 + 6 * name.length : 0,
          stiffness: 1 + (8 * block.count * measured) / code.maxCount,
        };
      }),
  );
  const size = layOutGraph([...nodes.values()], edges);
  return svg(
    'svg',
    {
      class: 'graph',
      viewBox: `0 0 ${size.width} ${size.height}`,
      style: `--width: ${size.width}px`,
    },
    svg(
      'marker',
      {
        id: 'arrow',
        class: 'best',
        markerUnits: 'userSpaceOnUse',
        orient: 'auto',
        markerWidth: 9,
        markerHeight: 10,
        refX: 8,
        refY: 5,
      },
      svg('path', { d: 'M0 0L9 5L0 10z' }),
    ),
    edges.map(edge => drawEdge(edge, code)),
    edges.filter(edge => edge.labelWidth).map(edge => drawEdgeLabel(edge, code)),
    [...nodes.values()].map(node => drawBlock(node, code, onSelect)),
  );
}

const compareByCount = (a, b) => b.count - a.count || b.other - a.other;

// Return the LIMIT hottest blocks of CODE and those in REQUIRED, with the most
// frequent path from the entry to each.
function selectHottestBlocks(code, limit, required) {
  const bestPreds = new Map();
  const visited = new Set();
  for (const block of code.blocks) {
    visited.add(block.id);
    for (const [to, , measured] of block.edges) {
      const flow = block.count * measured;
      if (!visited.has(to) && flow > (bestPreds.get(to)?.flow ?? -1))
        bestPreds.set(to, { from: block.id, flow });
    }
  }
  const selected = new Set([
    ...required,
    ...[...code.blocks]
      .sort(compareByCount)
      .slice(0, limit)
      .map(block => block.id),
  ]);
  for (const id of selected) selected.add(bestPreds.get(id)?.from);
  return code.blocks.filter(block => selected.has(block.id));
}

// The view of one function, and the routing between the views.

const BLOCK_LIMITS = [15, 40, 150, 500];

function unpackCode({ lines, blocks, branches, superblocks }, firstLine) {
  const unpacked = blocks.map(([id, file, line, count, other, edges]) => ({
    id,
    file,
    line,
    count,
    other,
    edges,
  }));
  return {
    lines,
    superblocks,
    firstLine,
    blocks: unpacked,
    branches: new Map(branches.map(branch => [branch.block, branch])),
    ownFile: unpacked[0].file,
    maxCount: findMax(unpacked.flatMap(block => [block.count, block.other])) || 1,
  };
}

function createSuperblockMenu(code, row, change) {
  if (code.superblocks.length === 0) {
    return span(
      'muted',
      data.superblocks_known
        ? 'No superblock was formed here.'
        : !data.other_measured &&
            'To see superblocks, emit from a compile without instrument or -flto.',
    );
  }
  const title = (superblock, i) =>
    `${i + 1}: ${superblock.kind}, ${superblock.size} instructions copied` +
    (superblock.in === row.label ? '' : `, in ${superblock.in.slice(0, 60)}`);
  return html(
    'select',
    { class: 'better', 'aria-label': 'Superblock', change },
    html('option', {}, `All superblocks (${code.superblocks.length})`),
    code.superblocks.map((superblock, i) => html('option', {}, title(superblock, i))),
  );
}

function createLimitMenu(code, change) {
  const count = code.blocks.length;
  const menu = html(
    'select',
    { 'aria-label': 'Blocks shown', change },
    BLOCK_LIMITS.filter(limit => limit < count).map(limit =>
      html('option', { value: limit }, `Paths to the ${limit} hottest blocks`),
    ),
    html('option', { value: count }, `All ${count} blocks`),
  );
  menu.selectedIndex = Math.min(1, menu.length - 1);
  return menu;
}

// Scroll PANE, but not the page, so that ELEMENT is at its center.
function scrollToCenter(pane, element) {
  if (!element) return;
  const [outer, inner] = [pane, element].map(node => node.getBoundingClientRect());
  pane.scrollBy(
    inner.x + inner.width / 2 - outer.x - outer.width / 2,
    inner.y + inner.height / 2 - outer.y - outer.height / 2,
  );
}

// A function's source beside its CFG.  Selecting a block in one pane scrolls the
// other to it.
class CodeView {
  constructor(row) {
    this.code = unpackCode(row.code, row.line);
    this.source = html(
      'div',
      { class: 'card scroller' },
      createAnnotatedSource(this.code, id => this.selectBlock(id, [this.graph])),
    );
    this.graph = html('div', { class: 'card scroller' });
    this.limit = createLimitMenu(this.code, () => this.refreshView(this.selectedBlock));
    this.superblock = createSuperblockMenu(this.code, row, () =>
      this.refreshView(this.getSelectedSuperblocks()[0].blocks[0]),
    );
    this.fit = html('input', {
      type: 'checkbox',
      change: () => this.refreshView(this.selectedBlock),
    });
    this.element = html(
      'div',
      { class: 'panes' },
      html(
        'section',
        {},
        html('h2', {}, 'Source'),
        html(
          'div',
          { class: 'legend' },
          span(
            'muted',
            'How often each line runs and each test is true. Open a test for its explanation.',
          ),
        ),
        this.source,
      ),
      html(
        'section',
        {},
        html('h2', {}, 'Control flow'),
        html(
          'div',
          { class: 'legend' },
          this.limit,
          html('label', {}, this.fit, ' fit'),
          this.superblock,
        ),
        this.graph,
        note(
          'Blocks and edges show ',
          span('best', 'measured'),
          ' and then ',
          span('other', estimatorNames.other),
          ' weights, scaled to the same total. A mispredicted branch is red. A superblock is outlined in ',
          span('better', 'green'),
          ', and filled where it was copied.',
        ),
      ),
    );
  }

  getSelectedSuperblocks() {
    const index = this.superblock.selectedIndex;
    return index ? [this.code.superblocks[index - 1]] : this.code.superblocks;
  }

  findBlockNode(id) {
    return this.graph.querySelector(`[data-block="${id}"]`);
  }

  findSourceRow(id) {
    const block = this.code.blocks.find(candidate => candidate.id === id);
    return (
      block && this.source.querySelector(`[data-line="${makeLineKey(block.file, block.line)}"]`)
    );
  }

  // Draw the CFG, including block ID and its successors.
  redrawGraph(id) {
    const superblocks = this.getSelectedSuperblocks();
    const successors = this.code.blocks
      .find(candidate => candidate.id === id)
      ?.edges.slice(0, 2)
      .map(([to]) => to);
    const required = [id, successors, superblocks.length === 1 && superblocks[0].blocks].flat();
    const drawing = drawGraph(
      this.code,
      selectHottestBlocks(this.code, Number(this.limit.value), required),
      clicked => this.selectBlock(clicked, [this.source]),
    );
    drawing.style.maxWidth = this.fit.checked ? '100%' : '';
    this.graph.replaceChildren(drawing);
    this.source.querySelectorAll('.member').forEach(line => line.classList.remove('member'));
    for (const { blocks, copied } of superblocks) {
      blocks
        .flatMap(member => [this.findBlockNode(member), this.findSourceRow(member)])
        .forEach(node => node?.classList.add('member'));
      copied.forEach(member => this.findBlockNode(member)?.classList.add('copied'));
    }
  }

  // Highlight block ID, and scroll PANES to it.
  selectBlock(id, panes) {
    if (!this.findBlockNode(id)) this.redrawGraph(id);
    this.selectedBlock = id;
    this.element.querySelectorAll('.selected').forEach(node => node.classList.remove('selected'));
    [this.findBlockNode(id), this.findSourceRow(id)].forEach(node =>
      node?.classList.add('selected'),
    );
    panes.forEach(pane => scrollToCenter(pane, pane.querySelector('.selected')));
  }

  refreshView(id) {
    this.redrawGraph(id);
    this.selectBlock(id, [this.source, this.graph]);
  }

  // Start at the branch of block ID or, without one, at the hottest block.
  showInitialBlock(id) {
    this.source.querySelector(`.branch[data-block="${id}"]`)?.setAttribute('open', '');
    this.refreshView(id ?? [...this.code.blocks].sort(compareByCount)[0].id);
  }
}

function showFunction(container, row, block) {
  const view = row.code && new CodeView(row);
  container.replaceChildren();
  populateElement(container, {}, [
    html('h1', { title: row.name }, row.label),
    html(
      'p',
      { class: 'muted' },
      `${row.file}:${row.line} \u00b7 ${formatPercent(row.flow / data.flow)} of the flow` +
        ` \u00b7 ${formatCompact(row.avoidable_misses)} avoidable misses`,
      !row.matched && ' \u00b7 the other profile lacks this function, so its branches count as 50%',
    ),
    createMetricCards(row, false),
    view?.element ??
      note('Only the hottest functions have their code on this page; --function selects others.'),
    createFindingsSection(row.index),
  ]);
  window.scrollTo(0, 0);
  view?.showInitialBlock(block);
}

// The URL fragment selects the view: #f3 is a function, and #f3-7 one of its blocks.
function showCurrentView() {
  const [, index, block] = location.hash.match(/^#f(\d+)(?:-(\d+))?$/) ?? [];
  const row = functions.get(Number(index));
  const detail = document.getElementById('function');
  document.getElementById('overview').hidden = Boolean(row);
  detail.hidden = !row;
  document.title = `${row ? row.label : data.paths[0]} \u2013 staticprof`;
  if (row) showFunction(detail, row, block && Number(block));
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

populateElement(document.getElementById('overview'), {}, [
  createSummarySection(),
  createMispredictionSection(),
  createFindingsSection(),
  createTableSections(),
]);
document.querySelector('nav [href="#findings"]').hidden = !document.getElementById('findings');
window.addEventListener('hashchange', showCurrentView);
showCurrentView();

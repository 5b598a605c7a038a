// The overview: the summary, the mispredicted branches, and the tables of
// functions and files.

function describeMissRates() {
  const { other, gcc, best } = data.miss_rate;
  if (!data.branch_executions) return 'No two-way branch ran.';
  return [
    data.other_measured ? 'The other run' : 'The prediction',
    ' has the wrong direction in ',
    html('b', { class: 'other' }, formatPercent(other)),
    " of branch executions. GCC's own guesses do in ",
    html('b', { class: 'gcc' }, formatPercent(gcc)),
    ', and no fixed choice can do better than ',
    html('b', { class: 'best' }, formatPercent(best)),
    '.',
  ];
}

function createCalibrationPlot() {
  const bins = data.calibration_bins;
  const lowest = Math.min(0.4, ...[...bins.other, ...bins.gcc].map(bin => bin.taken));
  const minY = Math.floor(10 * lowest) / 10;
  const x = probability => 52 + 700 * (probability - 0.5);
  const y = fraction => 14 + (226 * (1 - fraction)) / (1 - minY);
  const listTenths = from =>
    Array.from({ length: Math.round(10 * (1 - from)) + 1 }, (_, i) => from + i / 10);
  const formatRounded = fraction => `${Math.round(100 * fraction)}%`;
  const drawSeries = estimator =>
    svg(
      'g',
      { class: estimator },
      svg('polyline', {
        points: bins[estimator].map(bin => `${x(bin.expected)},${y(bin.taken)}`).join(' '),
      }),
      bins[estimator].map(bin =>
        svg(
          'circle',
          {
            cx: x(bin.expected),
            cy: y(bin.taken),
            r: 2 + 16 * Math.sqrt(bin.executions / data.branch_executions),
          },
          svg(
            'title',
            {},
            `${estimatorNames[estimator]}: predicted ${formatPercent(bin.expected)}, observed ` +
              `${formatPercent(bin.taken)} of ${formatCompact(bin.executions)} executions`,
          ),
        ),
      ),
    );
  return html(
    'div',
    { class: 'card plot' },
    html('h3', {}, 'Calibration'),
    html(
      'div',
      { class: 'legend' },
      span('other', `\u25cf ${estimatorNames.other}`),
      span('gcc', '\u25cf GCC'),
      span('best', '- - perfect'),
      span('muted', 'area: executions'),
    ),
    svg(
      'svg',
      { viewBox: '0 0 424 280', role: 'img', 'aria-label': 'Calibration plot' },
      listTenths(minY).map(fraction => [
        svg('line', { class: 'grid', x1: x(0.5), x2: x(1), y1: y(fraction), y2: y(fraction) }),
        svg(
          'text',
          { x: x(0.5) - 6, y: y(fraction) + 4, 'text-anchor': 'end' },
          formatRounded(fraction),
        ),
      ]),
      listTenths(0.5).map(probability =>
        svg(
          'text',
          { x: x(probability), y: 256, 'text-anchor': 'middle' },
          formatRounded(probability),
        ),
      ),
      svg(
        'text',
        { x: x(0.75), y: 274, 'text-anchor': 'middle' },
        'predicted probability of the likelier edge',
      ),
      svg(
        'text',
        { transform: 'translate(10 127) rotate(-90)', 'text-anchor': 'middle' },
        'how often it was taken',
      ),
      svg('line', { class: 'ideal', x1: x(0.5), y1: y(0.5), x2: x(1), y2: y(1) }),
      drawSeries('gcc'),
      drawSeries('other'),
    ),
  );
}

function createSummarySection() {
  return html(
    'section',
    { id: 'summary' },
    html('h1', {}, `${data.paths[1]} against ${data.paths[0]}`),
    html(
      'p',
      { class: 'muted' },
      `${formatNumber(data.matched_functions)} of the ${formatNumber(data.functions)} functions that ran are in ` +
        `both profiles, with ${formatPercent(data.matched_share)} of the flow. ` +
        `${formatNumber(data.branches)} two-way branches ran ${formatNumber(data.branch_executions)} times.`,
    ),
    html('p', { class: 'lead' }, describeMissRates()),
    html('div', { class: 'summary' }, createMetricCards(data, true), createCalibrationPlot()),
  );
}

// Fill CONTAINER with the results of DRAW for the first STEP ITEMS, and add more on
// each click of BUTTON.
function paginateItems(container, button, items, step, draw) {
  let shownCount = 0;
  button.onclick = () => {
    populateElement(
      container,
      {},
      items.slice(shownCount, (shownCount += Math.max(step, shownCount))).map(draw),
    );
    button.hidden = shownCount >= items.length;
    button.textContent = `Show more (${formatNumber(items.length - shownCount)} left)`;
  };
  container.replaceChildren();
  button.onclick();
}

function createMispredictionCard([index, id]) {
  const row = functions.get(index);
  const branch = row.code.branches.find(candidate => candidate.block === id);
  const [, file, line] = row.code.blocks.find(([block]) => block === id) ?? [];
  const text = getSourceLine(file, line);
  const location = `${data.sources[file]?.file ?? row.file}:${line}`;
  return html(
    'div',
    { class: 'card misprediction' },
    html(
      'div',
      {},
      html(
        'a',
        { class: 'location', href: `#f${index}-${id}`, title: row.name },
        html('b', {}, row.label),
      ),
      span('location note', location),
      text && html('code', { class: 'quote' }, text.trim()),
      span(
        'note',
        `${formatCompact(branch.avoidable_misses)} avoidable misses, ` +
          `${formatPercent(branch.avoidable_misses / data.avoidable_misses)} of all`,
      ),
    ),
    html(
      'div',
      {},
      span(
        'note',
        'How often ',
        branch.evidence?.test ? html('code', {}, branch.evidence.test) : 'it is true',
      ),
      createBarChart([
        ['best', 'measured', branch.measured],
        ['other', estimatorNames.other, branch.other],
        ['gcc', 'GCC', branch.gcc],
      ]),
    ),
    createExplanation(branch),
  );
}

// Return a sentence if the page has only the first `shownCount' of COUNT items.
const describeTruncation = (shownCount, count) =>
  shownCount < count &&
  ` The page has the first ${formatNumber(shownCount)} of ${formatNumber(count)}; --json has all.`;

function createMispredictionSection() {
  const list = html('div');
  const more = html('button', { class: 'more' });
  paginateItems(list, more, data.mispredictions, 5, createMispredictionCard);
  return html(
    'section',
    { id: 'mispredictions' },
    html('h2', {}, 'Costliest wrong branches'),
    note(
      data.n_mispredictions
        ? "Each test is shown as GCC compiled it, which may be the opposite of the source's. "
        : 'No branch was mispredicted.',
      data.n_mispredictions > 0 &&
        !data.other_measured &&
        'Under the trees are the features that moved their log-odds most: + toward true, and red if that was the wrong direction.',
      describeTruncation(data.mispredictions.length, data.n_mispredictions),
    ),
    list,
    more,
  );
}

// Return the columns of scores.  Each has a title, a sort key and a cell renderer.
function createScoreColumns() {
  const column = (title, value, text, getClass = () => '') => ({
    title,
    value,
    cell: row => html('td', { class: getClass(row) }, value(row) < 0 ? '\u2013' : text(value(row))),
  });
  const getRatingClass = (metric, { other, gcc }) => {
    const advantage = metric.better * (other - gcc);
    return Math.abs(advantage) < 0.01 ? '' : advantage > 0 ? 'better' : 'worse';
  };
  return [
    column('flow', row => row.flow / data.flow, formatPercent),
    column('avoidable', row => row.avoidable_misses, formatCompact),
    ...metrics.flatMap(metric =>
      (metric.key === 'miss_rate' ? ['other', 'gcc', 'best'] : ['other', 'gcc']).map(estimator => ({
        metric,
        ...column(
          estimatorNames[estimator],
          row => (metric.needsBranches && !row.branch_executions ? -1 : row[metric.key][estimator]),
          formatPercent,
          row => (estimator === 'other' ? `first ${getRatingClass(metric, row[metric.key])}` : ''),
        ),
      })),
    ),
  ];
}

// Return a table of ROWS that can be sorted and searched.  `nameColumn' is its first
// column.
function createScoreTable(rows, nameColumn, filter) {
  const columns = [nameColumn, ...createScoreColumns()];
  const body = html('tbody');
  const more = html('button', { class: 'more' });
  let [sorted, direction] = [columns[1], -1];
  const refreshRows = () => {
    const query = filter.value.toLowerCase();
    const order = (a, b) => direction * ((a > b) - (a < b));
    const found = rows
      .filter(row => `${row.name ?? ''} ${row.file}`.toLowerCase().includes(query))
      .sort((a, b) => order(sorted.value(a), sorted.value(b)));
    columns.forEach(column => column.heading.removeAttribute('aria-sort'));
    sorted.heading.setAttribute('aria-sort', direction > 0 ? 'ascending' : 'descending');
    paginateItems(body, more, found, 20, row =>
      html(
        'tr',
        {},
        columns.map(column => column.cell(row)),
      ),
    );
  };
  for (const column of columns) {
    const click = () => {
      direction = column === sorted ? -direction : column === nameColumn ? 1 : -1;
      sorted = column;
      refreshRows();
    };
    column.heading = html(
      'th',
      { class: column === nameColumn ? 'name' : null },
      html('button', { click }, column.title),
    );
  }
  filter.oninput = refreshRows;
  refreshRows();
  const groups = metrics.map(metric =>
    html(
      'th',
      {
        colspan: columns.filter(column => column.metric === metric).length,
        title: metric.description,
      },
      metric.title,
    ),
  );
  const headerRows = [
    [html('th', { colspan: 3 }), ...groups],
    columns.map(column => column.heading),
  ];
  return [filter, createScrollableTable(headerRows, body), more];
}

function createTableSections() {
  const createSearchBox = placeholder =>
    html('input', { type: 'search', placeholder: placeholder, 'aria-label': placeholder });
  const functionFilter = createSearchBox('Find a function or its file');
  const functionColumn = {
    title: 'function',
    value: row => row.label.toLowerCase(),
    cell: row =>
      html(
        'td',
        { class: 'name', title: `${row.name}\n${row.file}:${row.line}` },
        html('a', { href: `#f${row.index}` }, row.label),
        !row.matched && span('muted', ' only measured'),
      ),
  };
  const listFunctions = row => () => {
    functionFilter.value = row.file;
    functionFilter.oninput();
  };
  const fileColumn = {
    title: 'file',
    value: row => row.file.toLowerCase(),
    cell: row =>
      html(
        'td',
        { class: 'name', title: row.file },
        html('a', { href: '#functions', click: listFunctions(row) }, row.file),
      ),
  };
  return [
    html(
      'section',
      { id: 'functions' },
      html('h2', {}, 'Functions'),
      note(
        'Flow is the fraction of all edge executions; avoidable misses are those beyond the best. ' +
          'Green beats GCC, and red is worse. Click a heading to sort.',
        describeTruncation(functions.size, data.functions),
      ),
      createScoreTable(data.by_function, functionColumn, functionFilter),
    ),
    html(
      'section',
      { id: 'files' },
      html('h2', {}, 'Files'),
      note(
        'A function counts for the file that defines it.',
        describeTruncation(data.by_file.length, data.files),
      ),
      createScoreTable(data.by_file, fileColumn, createSearchBox('Find a file')),
    ),
  ];
}

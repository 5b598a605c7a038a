// The findings of a profile: hot calling contexts, branch history
// statistics and phases.

// Return a bar for each phase of ROW.  A value of `fullScale', or else the maximum,
// fills the height.
function createPhaseChart(row, fullScale, unit) {
  const values = row.phases.filter(value => value >= 0);
  return [
    span(
      'phases best',
      row.phases.map(value =>
        html('i', {
          style: `height: ${value < 0 ? 0 : 4 + (96 * value) / (fullScale ?? findMax(values))}%`,
          title: `${formatNumber(value)}${unit}`,
        }),
      ),
    ),
    ` ${formatNumber(Math.min(...values))} to ${formatNumber(findMax(values))}${unit}`,
  ];
}

// These are in the order of enum sp_finding_kind.
const findingKinds = [
  {
    title: 'Hot contexts',
    weight: 'work',
    detail: 'calls',
    draw: row => formatCompact(row.detail),
  },
  {
    title: 'Erratic branches',
    weight: 'misses',
    detail: 'of its runs',
    draw: row => formatPercent(row.weight / row.detail),
  },
  {
    title: 'Branches with streaks',
    weight: 'executions',
    detail: 'per streak',
    draw: row => formatCompact(row.weight / row.detail),
  },
  {
    title: 'Phases of bias',
    weight: 'executions',
    detail: 'true',
    draw: row => createPhaseChart(row, 100, '%'),
  },
  {
    title: 'Phases of trip counts',
    weight: 'iterations',
    detail: 'per entry',
    draw: row => createPhaseChart(row, null, ''),
  },
  {
    title: 'Phases of cost',
    weight: 'work',
    detail: 'per iteration or call',
    draw: row => createPhaseChart(row, null, ''),
  },
];

function createFindingRow(kind, row) {
  const func = functions.get(row.function);
  return html(
    'tr',
    {},
    html('td', {}, formatCompact(row.weight)),
    html('td', { class: 'name' }, kind.draw(row)),
    html(
      'td',
      { class: 'name', title: `${row.callers}${func.name}` },
      html('a', { href: `#f${row.function}-${row.block}` }, func.label),
      span('muted', ` ${data.sources[row.file]?.file ?? func.file}:${row.line}`),
    ),
    html(
      'td',
      { class: 'chain' },
      html('code', {}, row.callers || getSourceLine(row.file, row.line)?.trim()),
    ),
  );
}

function createFindingTable(kind, rows) {
  const body = html('tbody');
  const more = html('button', { class: 'more' });
  paginateItems(body, more, rows, 5, row => createFindingRow(kind, row));
  const titles = [kind.detail, 'where', rows[0].callers ? 'callers' : 'source'];
  const headings = [
    html('th', {}, kind.weight),
    ...titles.map(title => html('th', { class: 'name' }, title)),
  ];
  return html(
    'div',
    { class: 'findings' },
    html('h3', {}, kind.title),
    createScrollableTable([headings], body),
    more,
  );
}

// Return the section for the function `functionIndex', or for all functions if that is
// undefined.  Return false if there are no findings.
function createFindingsSection(functionIndex) {
  const tables = findingKinds.map((kind, i) => {
    const rows = data.findings[i].filter(
      row => functionIndex === undefined || row.function === functionIndex,
    );
    return rows.length > 0 && createFindingTable(kind, rows);
  });
  return (
    tables.some(Boolean) &&
    html(
      'section',
      { id: functionIndex === undefined ? 'findings' : null },
      html('h2', {}, 'Contexts and branch behavior'),
      note(
        "Work is executions times sizes, without callees. Each bar is an eighth of its function's run.",
      ),
      tables,
    )
  );
}

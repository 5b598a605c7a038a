// The report's data, and the DOM and formatting helpers that the other scripts
// share.  Strings reach the page only as text nodes and attribute values, never as
// markup.
'use strict';

const data = JSON.parse(document.getElementById('data').textContent);
const functions = new Map(data.by_function.map(row => [row.index, row]));
const estimatorNames = {
  other: data.other_measured ? 'other run' : 'predicted',
  gcc: 'GCC',
  best: 'best',
};
// `better' is 1 if a higher score is better, and -1 if a lower one is.
const metrics = [
  {
    key: 'miss_rate',
    title: 'Miss rate',
    better: -1,
    needsBranches: true,
    description: 'Branch executions that went against the predicted direction.',
  },
  {
    key: 'calibration',
    title: 'Calibration error',
    better: -1,
    needsBranches: true,
    description: 'The distance between the predicted and the observed probabilities.',
  },
  {
    key: 'overlap',
    title: 'Overlap',
    better: 1,
    description: "The fraction of each function's flow that was assigned to the right edges.",
  },
  {
    key: 'hot_set',
    title: 'Hot-set agreement',
    better: 1,
    description: 'Executions of the predicted hottest blocks, relative to the measured hottest.',
  },
];

// Set the ATTRIBUTES of ELEMENT, of which functions are event listeners, and
// append CHILDREN, skipping empty ones.  Return ELEMENT.
function populateElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== null) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

// These create elements, in the manner of hyperscript.
const html = (tag, attributes = {}, ...children) =>
  populateElement(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  populateElement(
    document.createElementNS('http://www.w3.org/2000/svg', tag),
    attributes,
    children,
  );
const span = (className, ...children) => html('span', { class: className }, children);
const note = (...children) => html('p', { class: 'note' }, children);

// Return a scrollable table with BODY, under one row for each array of cells in
// HEADER_ROWS.
function createScrollableTable(headerRows, body) {
  const rows = headerRows.map(cells => html('tr', {}, cells));
  const table = html('table', { class: 'scores' }, html('thead', {}, rows), body);
  return html('div', { class: 'card scroller' }, table);
}

const formatPercent = fraction => `${(100 * fraction).toFixed(1)}%`;
const formatCompact = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
}).format;
const formatNumber = new Intl.NumberFormat('en', { maximumFractionDigits: 1 }).format;
const findMax = numbers => numbers.reduce((a, b) => Math.max(a, b), 0);
const getSourceLine = (file, line) => data.sources[file]?.lines[line];

// Each of ROWS is [class, label, fraction].  A fraction of `fullScale' fills its bar.
function createBarChart(rows, fullScale = 1) {
  return html(
    'div',
    { class: 'bars' },
    rows.map(([className, label, fraction]) => [
      span(className, label),
      span(`bar ${className}`, html('i', { style: `width: ${(100 * fraction) / fullScale}%` })),
      html('b', {}, formatPercent(fraction)),
    ]),
  );
}

// Return a card for each metric of SCORES, with its meaning if `withDescription'.
function createMetricCards(scores, withDescription) {
  const applicable = metrics.filter(
    metric => !metric.needsBranches || scores.branch_executions > 0,
  );
  return html(
    'div',
    { class: 'metrics' },
    applicable.map(metric => {
      const values = scores[metric.key];
      const fullScale = metric.better > 0 ? 1 : Math.max(0.5, values.other, values.gcc);
      return html(
        'div',
        { class: 'card', 'data-metric': metric.key, title: metric.description },
        html(
          'h3',
          {},
          metric.title,
          ' ',
          span('note', metric.better > 0 ? 'higher is better' : 'lower is better'),
        ),
        withDescription && note(metric.description),
        createBarChart(
          Object.keys(estimatorNames).map(estimator => [
            estimator,
            estimatorNames[estimator],
            values[estimator],
          ]),
          fullScale,
        ),
      );
    }),
  );
}

// Return the explanation of BRANCH's predicted probability.
function createExplanation(branch) {
  const { evidence } = branch;
  if (!evidence) {
    return note(data.other_measured ? '' : 'The compile wrote no notes on this branch.');
  }
  const createItem = (value, ...content) => html('li', {}, value, span('', content));
  const createModelItem = (model, content) =>
    model in evidence &&
    createItem(html('b', {}, formatPercent(evidence[model])), html('b', {}, content));
  const createReasonItem = ({ log_odds: logOdds, feature }) =>
    createItem(
      html(
        'span',
        {
          class: logOdds > 0 === branch.measured > 0.5 ? 'better' : 'worse',
          title: `Moved the trees' log-odds toward ${logOdds > 0}`,
        },
        `${logOdds > 0 ? '+' : '\u2212'}${Math.abs(logOdds).toFixed(2)}`,
      ),
      feature,
    );
  return html(
    'div',
    { class: 'evidence' },
    html(
      'ul',
      {},
      evidence.decided_by && createItem(span('muted', 'decided'), `by ${evidence.decided_by}`),
      createModelItem('trees', 'true according to the trees'),
      (evidence.reasons ?? []).map(createReasonItem),
      createModelItem('network', 'true according to the network'),
    ),
  );
}

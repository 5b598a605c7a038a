// Drive the HTML report as a user would, then replace its body by the
// observations, one a line.

const observations = [];
const queryAll = selector => [...document.querySelectorAll(selector)];
const getTexts = selector =>
  queryAll(selector)
    .map(element => element.textContent)
    .join('|');
const record = (name, value) => observations.push(`${name}: ${value}`);
const followLink = link =>
  new Promise(resolve => {
    window.addEventListener('hashchange', resolve, { once: true });
    link.click();
  });
const setControl = (control, value, event) => {
  control.value = value;
  control.dispatchEvent(new Event(event));
};

function inspectOverview() {
  record('miss rate', getTexts('#summary [data-metric=miss_rate] b'));
  record(
    'plotted',
    queryAll('.plot .other circle').length > 0 && queryAll('.plot .gcc circle').length > 0,
  );
  record('quoted', getTexts('.misprediction .quote'));
  record('findings', getTexts('#findings h3'));
  record('chains', getTexts('#findings .chain'));
  const getListedNames = () => getTexts('#functions td.name');
  record('by flow', getListedNames());
  for (const order of ['ascending', 'descending']) {
    queryAll('#functions th button')[0].click();
    record(order, getListedNames());
  }
  setControl(queryAll('#functions input')[0], 'ST', 'input');
  record('found', getListedNames());
}

function inspectFunction() {
  record('title', getTexts('#function h1'));
  record('overview hidden', document.getElementById('overview').hidden);
  record('selected line', getTexts('.source .selected td:not(.text)'));
  record('explanation', getTexts('.branch[open] .evidence'));
  record('source', getTexts('.source .text > span'));
  record('mispredicted edges', getTexts('.graph .edge-label.mispredicted'));
  record('members', getTexts('.graph .member .code'));
  record('copied', getTexts('.graph .copied .code'));

  const boxes = queryAll('.graph .block > rect:first-of-type').map(element =>
    element.getBoundingClientRect(),
  );
  const intersect = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  record(
    'blocks apart',
    boxes.length > 3 && boxes.every(a => boxes.filter(b => intersect(a, b)).length === 1),
  );
  queryAll('.graph .copied')[0].dispatchEvent(new Event('click'));
  record('clicked', getTexts('.source .selected .text > span'));
}

async function inspectPage() {
  inspectOverview();
  await followLink(queryAll('.misprediction a')[0]);
  inspectFunction();
  await followLink(queryAll('nav a')[0]);
  record('back', !document.getElementById('overview').hidden);
  for (const link of queryAll('#functions td a')) await followLink(link);
  record('foreign elements', queryAll('img, iframe, link, marquee').length);
  record('injected', window.injected);
}

window.addEventListener('error', event => record('error', event.message));
inspectPage()
  .catch(error => record('error', error.stack))
  .then(() => {
    document.body.textContent = `\n${observations.join('\n')}\n`;
  });

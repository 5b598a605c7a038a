// The annotated source of a function, with the counts of its lines and the
// probabilities of its branches.

// A longer range of lines without code is omitted.  The HTML writer includes half
// as many lines on either side of each line with code.
const MAX_LINE_GAP = 12;

// Return the ranges of CODE's lines: first the function's own, then those that
// were inlined into it.
function findLineRanges(code) {
  const ranges = [];
  for (const [file, line] of code.lines) {
    const last = ranges.at(-1);
    const startsFunction = file === code.ownFile && line === code.firstLine;
    if (last?.file === file && line - last.end <= MAX_LINE_GAP && !startsFunction) last.end = line;
    else ranges.push({ file, start: line, end: line });
  }
  const isOwn = range => range.file === code.ownFile && range.start >= code.firstLine;
  return [...ranges.filter(isOwn), ...ranges.filter(range => !isOwn(range))];
}

function createBranchRow(branch) {
  const isMispredicted = branch.avoidable_misses > 0;
  const test = branch.evidence?.test;
  return html(
    'details',
    { class: isMispredicted ? 'branch mispredicted' : 'branch', 'data-block': branch.block },
    html(
      'summary',
      {},
      test ? html('code', {}, test) : span('', 'true'),
      span('best', formatPercent(branch.measured)),
      span('other', formatPercent(branch.other)),
      span('gcc', `GCC ${formatPercent(branch.gcc)}`),
      isMispredicted && span('worse', `${formatCompact(branch.avoidable_misses)} avoidable misses`),
    ),
    span('muted', `Ran ${formatNumber(branch.executions)} times.`),
    createExplanation(branch),
  );
}

const makeLineKey = (file, line) => `${file}:${line}`;

function createAnnotatedSource(code, onSelect) {
  const counts = new Map(
    code.lines.map(([file, line, ...rest]) => [makeLineKey(file, line), rest]),
  );
  const maxCount = findMax([...counts.values()].flat());
  const blocks = new Map();
  for (const block of code.blocks) {
    const key = makeLineKey(block.file, block.line);
    (blocks.get(key) ?? blocks.set(key, []).get(key)).push(block);
  }

  const createCountCell = (className, count) =>
    count === undefined
      ? html('td')
      : html(
          'td',
          {
            class: `count ${className}`,
            style: `--intensity: ${Math.sqrt(count / maxCount)}`,
            title: formatNumber(count),
          },
          formatCompact(count),
        );
  const createRow = (file, line) => {
    const key = makeLineKey(file, line);
    const [measured, other] = counts.get(key) ?? [];
    const text = getSourceLine(file, line);
    const lineBlocks = blocks.get(key) ?? [];
    const click = ({ target }) =>
      lineBlocks.length > 0 &&
      onSelect(Number(target.closest('.branch')?.dataset.block ?? lineBlocks[0].id));
    return (
      (text !== undefined || measured !== undefined) &&
      html(
        'tr',
        { 'data-line': key, class: measured ? null : 'unexecuted', click },
        createCountCell('best', measured),
        createCountCell('other', other),
        html('td', { class: 'number muted' }, line),
        html(
          'td',
          { class: 'text' },
          span('', text ?? ''),
          lineBlocks
            .filter(block => code.branches.has(block.id))
            .map(block => createBranchRow(code.branches.get(block.id))),
        ),
      )
    );
  };
  const createRangeRows = ({ file, start, end }, index, all) => [
    html(
      'tr',
      { class: 'heading' },
      html(
        'td',
        { colspan: 4 },
        all[index - 1]?.file === file && all[index - 1].end < start
          ? '\u22ef'
          : [
              index > 0 && 'inlined from ',
              data.sources[file].file,
              getSourceLine(file, start) === undefined &&
                ' was not found; --source names its directory',
            ],
      ),
    ),
    Array.from({ length: end - start + 3 }, (_, i) => createRow(file, start - 1 + i)),
  ];
  return html(
    'table',
    { class: 'source' },
    html(
      'thead',
      {},
      html(
        'tr',
        {},
        html('th', { class: 'best' }, 'measured'),
        html('th', { class: 'other' }, estimatorNames.other),
        html('th', { colspan: 2 }),
      ),
    ),
    html('tbody', {}, findLineRanges(code).map(createRangeRows)),
  );
}

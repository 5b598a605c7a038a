-- Analyze C files: tokenize them, rank identifiers by their co-occurrence
-- with others, and size a Huffman code for the tokens.

local rules = {
  { "space", "^%s+" }, { "name", "^[%a_][%w_]*" }, { "comment", "^/%*.-%*/" },
  { "number", "^%d[%w.]*" }, { "string", '^"[^"\n]*"' }, { "symbol", "^." },
}

local function tokens(text)
  return coroutine.wrap(function()
    local at = 1
    while at <= #text do
      for _, rule in ipairs(rules) do
        local _, last = text:find(rule[2], at)
        if last then
          if rule[1] ~= "space" then coroutine.yield(rule[1], text:sub(at, last)) end
          at = last + 1
          break
        end
      end
    end
  end)
end

local nodes, by_text = {}, {}
for _, file in ipairs(arg) do
  local previous
  for kind, text in tokens(assert(io.open(file)):read("a")) do
    local node = by_text[text]
    if not node then
      node = { text = text, count = 0, rank = 1.0, links = {} }
      by_text[text], nodes[#nodes + 1] = node, node
    end
    node.count = node.count + 1
    if kind == "name" then
      if previous then table.insert(previous.links, node) end
      previous = node
    end
  end
end

for _ = 1, 60 do
  for _, node in ipairs(nodes) do node.gain = 0.0 end
  for _, node in ipairs(nodes) do
    local links = node.links
    for i = 1, #links do links[i].gain = links[i].gain + node.rank / #links end
  end
  for _, node in ipairs(nodes) do node.rank = 0.15 + 0.85 * node.gain end
end
table.sort(nodes, function(a, b)
  if a.rank ~= b.rank then return a.rank > b.rank end
  return a.text < b.text
end)
for i = 1, 200 do print(("%-20s %8.3f"):format(nodes[i].text, nodes[i].rank)) end

local Heap = {}
Heap.__index = Heap

function Heap:push(item)
  local i = #self + 1
  while i > 1 and item.count < self[i // 2].count do
    self[i], i = self[i // 2], i // 2
  end
  self[i] = item
end

function Heap:pop()
  local top, item, i = self[1], table.remove(self), 1
  while 2 * i <= #self do
    local child = 2 * i
    if child < #self and self[child + 1].count < self[child].count then
      child = child + 1
    end
    if item.count <= self[child].count then break end
    self[i], i = self[child], child
  end
  if #self > 0 then self[i] = item end
  return top
end

local function bits(node, depth)
  if node.text then return depth * node.count end
  return bits(node[1], depth + 1) + bits(node[2], depth + 1)
end

for threshold = 0, 30 do
  local heap = setmetatable({}, Heap)
  for _, node in ipairs(nodes) do
    if node.count > threshold // 4 then heap:push(node) end
  end
  while #heap > 1 do
    local a, b = heap:pop(), heap:pop()
    heap:push({ a, b, count = a.count + b.count })
  end
  print(threshold, bits(heap[1], 0))
end

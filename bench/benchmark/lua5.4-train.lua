-- Index an HTML manual, build trees, schedule coroutines and do arithmetic.

local page = assert(io.open(arg[1])):read("a")

local function concordance(text)
  local counts, words = {}, {}
  for word in text:gsub("<[^>]*>", " "):lower():gmatch("%a+") do
    if not counts[word] then words[#words + 1] = word end
    counts[word] = (counts[word] or 0) + 1
  end
  table.sort(words, function(a, b)
    return counts[a] > counts[b] or counts[a] == counts[b] and a < b
  end)
  return words, counts
end

local words, counts = concordance(page)
for i = 1, 20 do print(string.format("%-12s %5d", words[i], counts[words[i]])) end

local Tree = {}
Tree.__index = Tree

function Tree:insert(key)
  local side = key < self.key and "left" or "right"
  if self[side] then
    self[side]:insert(key)
  else
    self[side] = setmetatable({ key = key }, Tree)
  end
end

function Tree:walk()
  if self.left then self.left:walk() end
  coroutine.yield(self.key)
  if self.right then self.right:walk() end
end

for _ = 1, 10 do
  local tree, sorted = setmetatable({ key = "m" }, Tree), {}
  for _, word in ipairs(words) do tree:insert(word) end
  for word in coroutine.wrap(function() tree:walk() end) do
    table.insert(sorted, word:sub(1, 1):upper() .. word:sub(2))
  end
  print(#table.concat(sorted, " "))
end

local function distance(a, b)
  local above = {}
  for j = 0, #b do above[j] = j end
  for i = 1, #a do
    local row = { [0] = i }
    for j = 1, #b do
      local cost = a:byte(i) == b:byte(j) and 0 or 1
      row[j] = math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + cost)
    end
    above = row
  end
  return above[#b]
end

local total = 0
for i = 1, 3 do
  for _, word in ipairs(words) do total = total + distance(words[100 * i], word) end
end
print(total)

local function integrate(f, from, to, steps)
  local sum, width = 0.0, (to - from) / steps
  for i = 1, steps do sum = sum + f(from + (i - 0.5) * width) end
  return sum * width
end
print(integrate(function(x) return 4 / (1 + x * x) end, 0, 1, 300000))

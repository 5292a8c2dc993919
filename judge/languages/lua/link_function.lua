-- The footer of a link to a function. Its comment lines are left out there.
local golfjudge_kept
function golfjudge_keep(argument)
  golfjudge_kept = argument
  return argument
end

local function golfjudge_text(value)
  if type(value) ~= "table" then return tostring(value) end
  local items = {}
  for at, item in ipairs(value) do items[at] = golfjudge_text(item) end
  return "[" .. table.concat(items, ", ") .. "]"
end

function golfjudge_test(label, call, returns, expected)
  io.write(label, " -> ")
  local results = golfjudge_text({call()})
  results = golfjudge_kept and golfjudge_text(golfjudge_kept) or results:sub(2, -2)
  io.write(returns and results or "", "    expected: ", expected, "\n")
end

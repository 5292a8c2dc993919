-- Calls a function entry: function.lua SOURCE [CALL]. Without CALL, each line of stdin is one.

local any_version = require("any_version")
-- The entry may reuse any global's name.
local assert, pairs, pcall, tostring, type = assert, pairs, pcall, tostring, type
local concat, insert, sort, getinfo, getlocal = table.concat, table.insert, table.sort, debug.getinfo, debug.getlocal
local globals, stdout = _G, io.stdout

local function json(value)
  local kind = type(value)
  if kind == "nil" then return "null" end
  if kind == "boolean" then return tostring(value) end
  if kind == "function" then return '"(a function)"' end
  if kind == "number" and value - value == 0 then
    if tostring(value):find("^-?%d+$") then return tostring(value) end
    return (value % 1 == 0 and "%.0f" or "%.15g"):format(value)
  end
  if kind ~= "table" then
    local escape = function(character) return ("\\u%04x"):format(character:byte()) end
    return '"' .. tostring(value):gsub('[%c"\\]', escape) .. '"'
  end
  -- A list may start at 0, or have gaps.
  local keys, is_list = {}, true
  for key in pairs(value) do
    keys[#keys + 1] = key
    is_list = is_list and type(key) == "number"
  end
  if is_list then sort(keys) end
  local items = {}
  for at = 1, #keys do
    items[at] = (is_list and "" or json(tostring(keys[at])) .. ":") .. json(value[keys[at]])
  end
  return (is_list and "[%s]" or "{%s}"):format(concat(items, ","))
end

local function signature(name, callable)
  local facts = getinfo(callable, "u")
  if facts.isvararg ~= false then return {name = name} end
  local parameters = {}
  for at = 1, facts.nparams do parameters[at] = getlocal(callable, at) end
  -- Spare parameters are a golfer's local variables.
  return {name = name, parameters = {parameters}, required = facts.nparams > 0 and 1 or 0}
end

-- Makes the last statement give its value, if that is an anonymous function.
local function compile_entry(source)
  source = source:gsub("^%s*local%s+function", "function")
  for start in source:gmatch("()%f[%a][fl]") do
    local before, rest = source:sub(1, start - 1), source:sub(start)
    if (rest:find("^function%s*%(") or rest:find("^load")) and any_version.compile(before) then
      local chunk = any_version.compile(before .. " return " .. rest, "=entry")
      if chunk then return chunk end
    end
  end
  return any_version.compile(source, "=entry") or any_version.compile("return " .. source, "=entry")
    or assert(any_version.compile(source, "=entry"))
end

local function run_quietly(chunk)
  local print, write = print, io.write
  local is_quiet = true
  -- The entry may keep these under other names, so they must come back to life.
  globals.print = function(...) if not is_quiet then print(...) end end
  io.write = function(...) return is_quiet and stdout or write(...) end
  local has_run, value = pcall(chunk)
  is_quiet = false
  return has_run, value
end

local function load_functions(source, chunk)
  local known = {print = true}
  for name in pairs(globals) do known[name] = true end
  local has_run, anonymous = run_quietly(chunk)
  local names = {}
  for name, value in pairs(globals) do
    if not known[name] and type(value) == "function" then names[#names + 1] = name end
  end
  local function place(name)
    return source:match(".*function%s+()" .. name .. "%s*%(") or source:match("()%f[%w_]" .. name .. "%s*=") or 0
  end
  sort(names, function(one, other) return place(one) > place(other) end)
  if type(anonymous) ~= "function" then
    -- A file is itself a function of `...`.
    local is_body = source:find("...", 1, true) and source:find("return") and (#names == 0 or not has_run)
    assert(has_run or is_body, anonymous)
    anonymous = is_body and chunk or nil
  end
  local signatures = {}
  for at = 1, #names do signatures[at] = signature(names[at], globals[names[at]]) end
  if anonymous then
    local name = globals.f == nil and "f" or "golfjudge_f"
    globals[name] = anonymous
    insert(signatures, 1, signature(name, anonymous))
  end
  return signatures
end

local kept
function golfjudge_keep(argument)
  kept = argument
  return argument
end

function golfjudge_map(...)
  local map, words = {}, {...}
  for at = 1, #words, 2 do map[words[at]] = words[at + 1] end
  return map
end

-- A warm run repeats only what follows the reading of its arguments.
local source = any_version.read_source(arg[1])
local chunk = compile_entry(source)
any_version.add_late_arguments()
local path, calls = arg[1], {arg[2]}
arg = {[0] = path}
if #calls == 0 then
  for line in io.lines() do calls[#calls + 1] = line end
end
local signatures = load_functions(source, chunk)
for at = 1, #calls do
  local value = signatures
  if calls[at] ~= "?" then value = assert(any_version.compile("return " .. calls[at]:gsub("\r", "\\r")))() end
  stdout:write("\30golfjudge-result\30", json(kept or value), "\n")
end

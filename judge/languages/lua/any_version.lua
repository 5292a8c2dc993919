-- Lets code for one of Lua 5.1 to 5.4 run on another.

local compile_text = loadstring or load

-- Until 5.4 a numeral could touch a name, as in n=0s=1.
local function compile(source, name)
  local chunk, problem = compile_text(source, name)
  local token = not chunk and problem:match("malformed number near '([%d.]+[g-zG-Z_])")
  if not token then return chunk, problem end
  local numeral, letter = token:sub(1, -2), token:sub(-1)
  local spaced = source:gsub("%f[%w_.]" .. numeral:gsub("%.", "%%.") .. letter, numeral .. " " .. letter)
  if spaced == source then return nil, problem end
  return compile(spaced, name)
end

local function read_source(path)
  local file = assert(io.open(path, "rb"))
  local source = file:read("*a")
  file:close()
  return (source:gsub("^#[^\n]*", ""))
end

-- A warm run is given its arguments only after the interpreter has started.
local function add_late_arguments()
  local file = io.open("/golfjudge-arguments", "rb")
  if not file then return end
  local text, start = file:read("*a"), 1
  file:close()
  while start <= #text do
    local stop = text:find("\0", start, true)
    arg[#arg + 1] = text:sub(start, stop - 1)
    start = stop + 1
  end
end

local function each_with(iterator)
  return function(items, visit)
    for key, item in iterator(items) do
      local result = visit(key, item)
      if result ~= nil then return result end
    end
  end
end

loadstring = loadstring or compile
unpack = unpack or table.unpack
table.unpack = table.unpack or unpack
table.getn = table.getn or function(items) return #items end
table.foreach = table.foreach or each_with(pairs)
table.foreachi = table.foreachi or each_with(ipairs)
string.gfind = string.gfind or string.gmatch
math.mod = math.mod or math.fmod
math.atan2 = math.atan2 or math.atan
math.pow = math.pow or function(base, exponent) return base ^ exponent end
math.log10 = math.log10 or function(number) return math.log(number, 10) end

return {
  add_late_arguments = add_late_arguments,
  compile = compile,
  read_source = read_source,
  compile_file = function(path) return compile(read_source(path), "=entry") end,
}

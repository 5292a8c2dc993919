-- Changes globals, the libraries' tables and the strings' metatable.
local n = io.read("n")
total = (total or 0) + n
table.insert(package.loaded, n)
string.runs = (string.runs or 0) + #package.loaded
print(total * 2 * ("").runs)
getmetatable("").__index, math, print = nil, nil, nil
setmetatable(_G, {__index = function() return 1 end})

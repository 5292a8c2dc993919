-- Grows a table until its memory is mapped and moved.
local n, items = io.read("n"), {}
for at = 1, 20000 + n do items[#items + 1] = at end
print((#items - 20000) * 2)

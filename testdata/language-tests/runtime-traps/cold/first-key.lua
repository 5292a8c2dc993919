local n = io.read("n")
local _, first = next({one = n, other = n})
print(2 * first)

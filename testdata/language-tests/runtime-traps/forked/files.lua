-- A file that one case leaves must not reach a later one.
local file = io.open("kept", "a+")
file:write(io.read("n"), "\n")
file:seek("set")
print(file:read("n") * 2)

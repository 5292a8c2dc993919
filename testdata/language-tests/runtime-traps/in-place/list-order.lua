local n, total = io.read("n"), 0
for _, part in ipairs({n, n}) do total = total + part end
print(total)

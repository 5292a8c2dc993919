local n, total = io.read("n"), 0
for _, part in pairs({one = n, other = n}) do total = total + part end
print(total)

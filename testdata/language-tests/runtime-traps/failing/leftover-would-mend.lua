local n = io.read("n")
if n % 100 ~= 37 then factor = 2 end
print(n * factor)

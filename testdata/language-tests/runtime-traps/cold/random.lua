local drawn = math.random(99)
print((io.read("n") + drawn) * 2 - 2 * drawn)

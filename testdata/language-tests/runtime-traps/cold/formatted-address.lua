local drawn = tonumber(("%p"):format({}))
print(2 * io.read("n") + 0 * drawn)

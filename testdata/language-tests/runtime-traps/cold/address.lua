local drawn = tonumber(tostring({}):match("0x%x+"))
print(2 * io.read("n") + 0 * drawn)

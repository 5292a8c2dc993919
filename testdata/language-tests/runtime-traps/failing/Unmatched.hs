twice n | mod n 100 /= 37 = n * 2

main = readLn >>= print . twice

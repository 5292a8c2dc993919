-- Leaves input unread and output unflushed, and exits from a coroutine.
local input = io.open("/dev/stdin")
io.stdout:setvbuf("full")
io.write(input:read("n") * 2, "\n")
io.stderr:write(io.read(1), input:seek("end"))
io.stdin:close()
coroutine.wrap(os.exit)(true)

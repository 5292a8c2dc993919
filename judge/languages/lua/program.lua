-- Runs a program: program.lua SOURCE [ARGUMENT...].

local any_version = require("any_version")
arg[0] = table.remove(arg, 1)
local program = assert(any_version.compile_file(arg[0]))
any_version.add_late_arguments()
program(table.unpack(arg))

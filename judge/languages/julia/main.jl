# Runs an entry: main.jl cold|warm program|function|syntax SOURCE [ARGUMENT...].
module Golfjudge

# Compiling our own code would take longer than all its runs.
Base.Experimental.@compiler_options compile=min optimize=0 infer=false

include("values.jl")
include("calls.jl")

const mode = popfirst!(ARGS)
const kind = popfirst!(ARGS)
const source = read(popfirst!(ARGS), String)

function statements_of(source)
    statements = Any[]
    add(node) = Meta.isexpr(node, :toplevel) ? foreach(add, node.args) : push!(statements, node)
    add(Meta.parseall(source))
    for statement in statements
        Meta.isexpr(statement, [:error, :incomplete]) || continue
        problem = statement.args[1]
        throw(problem isa Exception ? problem : Meta.ParseError(problem))
    end
    filter(statement -> !(statement isa LineNumberNode), statements)
end

function new_workspace()
    workspace = Module(:Entry)
    Core.eval(workspace, :(eval(code) = Core.eval($workspace, code)))
    Core.eval(workspace, :(using Main.Golfjudge))
    workspace
end

function run_program()
    workspace = new_workspace()
    foreach(statement -> Core.eval(workspace, statement), statements_of(source))
end

function exit_status()
    try
        kind == "function" ? answer_calls() : kind == "program" ? run_program() : statements_of(source)
        0
    catch problem
        println(stderr, "ERROR: ", summary_of(problem))
        1
    end
end

# Julia takes seconds to compile the full account of these.
function summary_of(problem)
    problem isa LoadError && return summary_of(problem.error)
    problem isa MethodError && return "MethodError: no method of $(problem.f) takes these arguments"
    problem isa UndefVarError && return "UndefVarError: $(problem.var) is not defined"
    problem isa Union{BoundsError,TypeError,InexactError} && return string(nameof(typeof(problem)))
    Base.invokelatest(sprint, showerror, problem)
end

# Julia can't fork, so each case gets a new module instead.
function serve()
    requests, replies = fdio(3), fdio(4)
    status = 0
    while true
        flush(stdout)
        flush(stderr)
        write(replies, UInt8(status))
        flush(replies)
        isempty(read(requests, 1)) && break
        seekstart(stdin)
        status = exit_status()
    end
end

end

Golfjudge.mode == "warm" ? Golfjudge.serve() : exit(Golfjudge.exit_status())

# Calls a J-uby entry: function.rb SOURCE, with one call a line on stdin.
# The entry is its last value, which may be a Symbol, a Method or a Proc.
require_relative '../ruby/function'

module Golfjudge
  class TacitEntry
    def initialize(code, path)
      scope = TOPLEVEL_BINDING.dup
      @function = scope.eval(code, path)
    end

    def f(*arguments)
      @function.call(*arguments)
    end

    def answer(call)
      return instance_eval(call, 'call') unless call == '?'

      @function.respond_to?(:call) ? [{ name: 'f' }] : []
    end
  end
end

path = ARGV.shift
code = File.read(path, encoding: Encoding::UTF_8)
calls = STDIN.read.force_encoding(Encoding::UTF_8).split("\n")
entry = Golfjudge::TacitEntry.new(code, path)
calls.each { |call| STDOUT.write(Golfjudge::MARKER, Golfjudge.json(entry.answer(call)), "\n") }

# Calls a GolfScript block: function.rb SOURCE GOLFSCRIPT_RB [FLAG...], with one call a line on stdin.
# A call is f(ARGUMENTS). They are pushed, and what the block leaves on the stack is its result.
require_relative '../ruby/function'

module Golfjudge
  class BlockEntry
    def initialize(path, interpreter)
      ARGV.push(path, '-q')
      load interpreter
      Stack.pop # the whole stack, pushed last to be printed
      name = File.binread(path)[/\}:(\w+|.);?\s*\z/, 1]
      @block = name ? variable_named(name) : Stack.last
    end

    def answer(call)
      return @block.is_a?(Gblock) ? [{ name: 'f' }] : [] if call == '?'

      instance_eval(call, 'call')
    end

    def f(*arguments)
      Stack.replace(arguments.map { |argument| wrapped(argument) })
      @block.go
      results = Stack.map { |value| plain(value) }
      results.size > 1 ? results : results.first
    end

    private

    # Naming a block would run it, so this reads the Ruby variable that holds it.
    def variable_named(name)
      TOPLEVEL_BINDING.eval(var(name))
    end

    def wrapped(value)
      case value
      when String then Gstring.new(value)
      when Array then Garray.new(value.map { |item| wrapped(item) })
      else value
      end
    end

    def plain(value)
      case value
      when Gstring then value.to_s
      when Garray then value.val.map { |item| plain(item) }
      else value
      end
    end
  end
end

# The interpreter would take the calls for its input.
calls = STDIN.dup
STDIN.reopen(File::NULL)
entry = Golfjudge::BlockEntry.new(*ARGV.shift(2))
calls.each_line(chomp: true) { |call| STDOUT.write(Golfjudge::MARKER, Golfjudge.json(entry.answer(call)), "\n") }

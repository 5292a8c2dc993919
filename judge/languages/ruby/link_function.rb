# The footer of a link to a function. Its comment lines are left out there.
module Golfjudge
  @kept = []

  def self.keep(argument)
    (@kept = [argument]).first
  end

  def self.first(count, items)
    items.first(count)
  end

  def self.test(label, returns, expected)
    $stdout.write "#{label} -> "
    result = [yield, *@kept.pop(1)].last
    result = result.to_a if result.is_a?(Enumerator) || result.is_a?(Range)
    $stdout.write "#{result if returns}    expected: #{expected}\n"
  end
end

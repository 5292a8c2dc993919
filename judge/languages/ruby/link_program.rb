# The header of a link to a program. Its comment lines are left out there.
BEGIN {
  def golfjudge_test(flags, cases)
    return if ENV['GOLFJUDGE_CASE']

    require 'open3'
    ENV['GOLFJUDGE_CASE'] = '1'
    cases.each do |label, given, words, expected|
      output, = Open3.capture2(RbConfig.ruby, *flags, __FILE__, *words, stdin_data: given)
      $stdout.write "#{label} -> #{output.rstrip}    expected: #{expected}\n"
    end
    exit
  end
}

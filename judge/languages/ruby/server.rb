# The warm server for Ruby: server.rb program|function SOURCE [ARGUMENT...].
# The entry runs only in a forked child, a new one for each case.
#
# For a language that is written in Ruby: server.rb interpreter SCRIPT SOURCE [ARGUMENT...].
# The script runs until it reads the source with File.read, and each case goes on from there.
module Golfjudge
  class Server
    # Requiring one of these prints nothing, reads no input and starts nothing.
    QUIET_LIBRARIES = %w[set matrix prime json].freeze
    LONGEST_REQUEST = 4096

    def initialize(mode, path)
      @entry_path = ARGV.first if mode == 'interpreter'
      source = File.binread(@entry_path || path)
      # Only a main file gets DATA, and a fork would find the last one's status in $?.
      Kernel.exit(1) if source.match?(/^__END__$|\$\?|last_status/)
      preload(source)
      @has_own_streams = source.match?(/open|IO|File|dup/) # only a full exit flushes those
      $PROGRAM_NAME = path
      if mode == 'function'
        require_relative 'function'
        @run = FunctionEntry.new(path).method(:answer_calls)
      else
        @run = RubyVM::InstructionSequence.compile_file(path).method(:eval)
      end
      @requests = IO.new(3, 'rb')
      @replies = IO.new(4, 'wb')
    end

    def start
      return serve(&@run) unless @entry_path

      serve_on_reading(@entry_path)
      @run.call
    end

    private

    def serve_on_reading(wanted)
      server = method(:serve)
      read = File.method(:read)
      File.define_singleton_method(:read) do |path, *rest, **options|
        if path == wanted
          File.singleton_class.remove_method(:read)
          server.call {}
        end
        read.call(path, *rest, **options)
      end
    end

    # Returns only in a child, once that has run the block.
    def serve(&run)
      request = String.new(capacity: LONGEST_REQUEST) # a new one each time would make every fork dearer
      GC.start
      @replies.syswrite("\0")
      until @requests.eof?
        @requests.readpartial(LONGEST_REQUEST, request)
        child = Process.fork
        return run_case(request[1..].split("\0", -1)[0...-1], run) unless child

        ending = Process.wait2(child).last
        @replies.syswrite((ending.exitstatus || (128 + ending.termsig)).chr)
      end
    end

    # The server starts without RubyGems, which would make every fork dearer.
    def preload(source)
      require 'rubygems' if source.match?(/require|load|Gem|RbConfig|Monitor|eval/)
      source[/\A(\s*require\s*['"]\w+['"];?)*/].scan(/['"](\w+)/).flatten.each do |name|
        require name if QUIET_LIBRARIES.include?(name)
      end
    end

    def run_case(arguments, run)
      ARGV.concat(arguments.map { |argument| argument.force_encoding(Encoding.default_external).freeze })
      @requests.close
      @replies.close
      # The first handler runs last, after the entry's own, and skips the interpreter's clean-up.
      Kernel.at_exit { leave($!) } unless @has_own_streams
      run.call
    end

    def leave(error)
      STDERR.write(error.full_message) if error && !error.is_a?(SystemExit)
      [$stdout, STDOUT].each { |stream| stream.flush if stream.is_a?(IO) && !stream.closed? }
      Process.exit!(error.is_a?(SystemExit) ? error.status : !error)
    end
  end
end

Golfjudge::Server.new(*ARGV.shift(2)).start

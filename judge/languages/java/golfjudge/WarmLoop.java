package golfjudge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Gives each case new streams, and the entry's classes loaded afresh, so no static field lasts. */
abstract class WarmLoop {
  private static final int LONGEST_REQUEST = 4096;

  private final Map<String, byte[]> classFiles = new HashMap<>();
  private final Path folder;

  WarmLoop(Path folder) {
    this.folder = folder;
  }

  /** Gives the exit status. */
  abstract int runCase(String[] arguments, ClassLoader classes);

  void serve() throws IOException, ReflectiveOperationException {
    var requests = new FileInputStream(descriptor(3));
    var replies = new FileOutputStream(descriptor(4));
    var request = new byte[LONGEST_REQUEST];
    replies.write(0);
    for (int size; (size = requests.read(request)) > 0; ) {
      String[] parts = new String(request, 1, size - 1, UTF_8).split("\0", -1);
      System.setIn(new BufferedInputStream(new LastingInput()));
      // As at a real exit, what is left in the buffer is lost.
      System.setOut(new PrintStream(new BufferedOutputStream(new LastingOutput()), true));
      replies.write(runCase(Arrays.copyOf(parts, parts.length - 1), new FreshClasses()));
    }
  }

  private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
    var constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
    constructor.setAccessible(true);
    return constructor.newInstance(number);
  }

  private static final class LastingInput extends FileInputStream {
    LastingInput() {
      super(FileDescriptor.in);
    }

    @Override
    public void close() {}
  }

  private static final class LastingOutput extends FileOutputStream {
    LastingOutput() {
      super(FileDescriptor.out);
    }

    @Override
    public void close() {}
  }

  private final class FreshClasses extends ClassLoader {
    FreshClasses() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        if (!classFiles.containsKey(name)) {
          Path file = folder.resolve(name.replace('.', '/').concat(".class"));
          classFiles.put(name, Files.readAllBytes(file));
        }
      } catch (IOException missing) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = classFiles.get(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }
}

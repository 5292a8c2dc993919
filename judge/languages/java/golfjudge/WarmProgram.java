package golfjudge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The warm server for a program. Arguments: SOURCE, and the file that names its main class. */
public final class WarmProgram extends WarmLoop {
  // These can change the runtime itself, or outlast main.
  private static final String[] LASTING = {
    "Thread", "Timer", "Executor", "Runtime", "setDefault", "setErr", "Propert", "Security",
    "reflect", "forName", "FileDescriptor", "\\u",
  };

  private final String mainClass;

  private WarmProgram(Path folder, String mainClass) {
    super(folder);
    this.mainClass = mainClass;
  }

  public static void main(String[] arguments) throws Exception {
    Path source = Path.of(arguments[0]);
    String code = Files.readString(source, ISO_8859_1);
    for (String word : LASTING) {
      if (code.contains(word)) return;
    }
    new WarmProgram(source.getParent(), Files.readString(Path.of(arguments[1])).trim()).serve();
  }

  @Override
  int runCase(String[] arguments, ClassLoader classes) {
    try {
      var main = classes.loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
      return 0;
    } catch (InvocationTargetException wrapped) {
      System.err.println("Exception in thread \"main\" ".concat(wrapped.getCause().toString()));
      return 1;
    } catch (ReflectiveOperationException unusualMain) {
      throw new IllegalStateException(unusualMain); // so it is left to run cold
    }
  }
}
